# shellcheck shell=bash
# The step that holds the public packages to their released API.
# Each file in .ci/api is one package's export: hhr.engine.race.export is hhr/engine/race.

apidiff_version=v0.0.0-20261009195045-ca0d7ba23607

apidiff() { go run "golang.org/x/exp/cmd/apidiff@$apidiff_version" "$@"; }

step_api() {
	local kept package breaks broken=0
	for kept in .ci/api/*.export; do
		package=$(basename "$kept" .export | tr . /)
		breaks=$(apidiff -incompatible "$kept" "$package")
		if [ -n "$breaks" ]; then
			printf '%s breaks its released API:\n%s\n' "$package" "$breaks" >&2
			broken=1
		fi
	done
	return $broken
}

# This is no check. At a release, it makes today's API the one to hold to.
step_keep_api() {
	local package
	step_api
	for package in $(go list . ./crt/... ./data/... ./engine/...); do
		apidiff -w ".ci/api/${package//\//.}.export" "$package"
	done
}
