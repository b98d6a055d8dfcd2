# The Debian package. ../debian.go sets the variables, and fills the stage.
name: hhr
arch: ${ARCH}
version: ${VERSION}
maintainer: ${MAINTAINER}
section: games
priority: optional
description: |
  Handicap Horse Racing, a race-track game in the style of 1989
  Own horses, bet at the pari-mutuel and watch the races on an 80x25 text
  screen: at one keyboard, against the computer, or with friends over SSH.
  RACES is the game, and TRACK builds a track and does its office work.
depends: [passwd]
suggests: [bash-completion, cups-client, openssh-client]
scripts:
  postinstall: internal/dev/release/deb/postinst
  preremove: internal/dev/release/deb/prerm
  postremove: internal/dev/release/deb/postrm
contents:
  - {src: internal/dev/release/deb/hhr.service, dst: /lib/systemd/system/hhr.service, file_info: &text {mode: 0644}}
  - {src: internal/dev/release/deb/default, dst: /etc/default/hhr, type: config, file_info: *text}
  - {src: "${STAGE}/README.HRI", dst: /usr/share/doc/hhr/README.HRI, expand: true, file_info: *text}
  - {src: "${STAGE}/NOTICES.TXT", dst: /usr/share/doc/hhr/copyright, expand: true, file_info: *text}

  - {src: "${STAGE}/RACES", dst: /usr/bin/races, expand: true, file_info: {mode: 0755}}
  - {src: races, dst: /usr/bin/RACES, type: symlink}
  - {src: "${STAGE}/races.6.gz", dst: /usr/share/man/man6/races.6.gz, expand: true, file_info: *text}
  - {src: races.6.gz, dst: /usr/share/man/man6/RACES.6.gz, type: symlink}
  - {src: "${STAGE}/races.bash", dst: /usr/share/bash-completion/completions/races, expand: true, file_info: *text}
  - {src: races, dst: /usr/share/bash-completion/completions/RACES, type: symlink}
  - {src: "${STAGE}/races.zsh", dst: /usr/share/zsh/vendor-completions/_races, expand: true, file_info: *text}
  - {src: "${STAGE}/races.fish", dst: /usr/share/fish/vendor_completions.d/races.fish, expand: true, file_info: *text}
  - {src: races.fish, dst: /usr/share/fish/vendor_completions.d/RACES.fish, type: symlink}

  - {src: "${STAGE}/TRACK", dst: /usr/bin/track, expand: true, file_info: {mode: 0755}}
  - {src: track, dst: /usr/bin/TRACK, type: symlink}
  - {src: "${STAGE}/track.6.gz", dst: /usr/share/man/man6/track.6.gz, expand: true, file_info: *text}
  - {src: track.6.gz, dst: /usr/share/man/man6/TRACK.6.gz, type: symlink}
  - {src: "${STAGE}/track.bash", dst: /usr/share/bash-completion/completions/track, expand: true, file_info: *text}
  - {src: track, dst: /usr/share/bash-completion/completions/TRACK, type: symlink}
  - {src: "${STAGE}/track.zsh", dst: /usr/share/zsh/vendor-completions/_track, expand: true, file_info: *text}
  - {src: "${STAGE}/track.fish", dst: /usr/share/fish/vendor_completions.d/track.fish, expand: true, file_info: *text}
  - {src: track.fish, dst: /usr/share/fish/vendor_completions.d/TRACK.fish, type: symlink}
