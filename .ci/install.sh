# shellcheck shell=bash
# The steps of .ci/run that install the programs, play them, and take them away
# again. Each runs in a subshell, whose EXIT trap does the clearing up.

# make_scratch makes a folder, outside the checkout, that any user can read.
make_scratch() {
	scratch=$(mktemp -d /tmp/hhr-ci.XXXXXX)
	chmod 755 "$scratch"
	trap 'rm -rf "$scratch"' EXIT
}

# play FOLDER [FLAGS] has an ordinary user play the programs in FOLDER.
play() {
	local commit user=()
	commit=$(git rev-parse HEAD)
	if [ ! -e "$scratch/installtest" ]; then
		go test -vet=off -c -o "$scratch/installtest" ./internal/dev/release/installtest
	fi
	chmod -R a+rX "$scratch"
	[ "$(id -u)" != 0 ] || user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
	"${user[@]}" env -i -C "$scratch" PATH="$1" ./installtest -test.v -commit "$commit" "${@:2}"
}

fail() {
	echo "$0: $*" >&2
	exit 1
}

# step_deb needs what step_release made.
step_deb() {
	local deb name
	deb=$(grep -o "hhr_.*_$(dpkg --print-architecture).deb" dist/SHA256SUMS)
	! dpkg -s hhr >/dev/null 2>&1 || fail "hhr is installed already, and this step would remove it"
	make_scratch
	trap 'rm -rf "$scratch"; as_root dpkg --purge hhr' EXIT
	# Slim systems are set to leave the documentation out.
	as_root dpkg --path-include='/usr/share/*' --install "dist/$deb"

	for name in races RACES track TRACK; do
		gzip -t <"/usr/share/man/man6/$name.6.gz"
		bash -c ". /usr/share/bash-completion/completions/$name && complete -p $name"
		fish --no-config --no-execute "/usr/share/fish/vendor_completions.d/$name.fish"
		zsh -n "/usr/share/zsh/vendor-completions/_${name,,}"
	done
	cmp README.HRI /usr/share/doc/hhr/README.HRI
	grep -q 'Bigelow & Holmes' /usr/share/doc/hhr/copyright
	getent passwd hhr
	[ -f /lib/systemd/system/hhr.service ] || fail "there is no service"
	! compgen -G '/etc/systemd/system/*/hhr.service' || fail "the service is enabled"
	! ldd /usr/bin/races 2>/dev/null || fail "RACES is not static"

	play /usr/bin
	play /usr/bin -races RACES -track TRACK
}

step_install() {
	make_scratch
	git -c advice.detachedHead=false clone --quiet "file://$PWD" "$scratch/clone"
	(cd "$scratch/clone" && GOBIN=$scratch/bin go install ./cmd/...)
	rm -rf "$scratch/clone"
	play "$scratch/bin"
}
