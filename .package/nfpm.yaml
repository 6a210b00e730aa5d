# Read by .package/build, which sets the variables.
name: egebot
version: ${VERSION}
arch: ${ARCH}
section: education
maintainer: egebot <root@localhost>
description: |
  Telegram tutor for the Russian state exam in informatics
  It reads a task, gives hints, checks answers and explains the solution.
depends:
  - libc6 (>= ${LIBC})
  - adduser
  - ca-certificates
recommends:
  - poppler-utils
  - tesseract-ocr
  - tesseract-ocr-eng
  - tesseract-ocr-rus
contents:
  - src: dist/egebot
    dst: /usr/bin/egebot
    file_info: {mode: 0755}
  - src: .package/egebotctl
    dst: /usr/sbin/egebotctl
    file_info: {mode: 0755}
  - src: .package/egebot.service
    dst: /lib/systemd/system/egebot.service
    file_info: {mode: 0644}
  - src: dist/config.yaml
    dst: /etc/egebot/config.yaml
    type: config|noreplace
    file_info: {mode: 0644}
  - src: .package/secrets
    dst: /etc/egebot/secrets
    type: config|noreplace
    file_info: {mode: 0600}
  # The pages lie as in the source tree, so that their links work.
  - src: docs/*
    dst: /usr/share/doc/egebot/docs/
    file_info: {mode: 0644}
  - src: "*.md"
    dst: /usr/share/doc/egebot/
    file_info: {mode: 0644}
scripts:
  postinstall: .package/postinst
  preremove: .package/prerm
  postremove: .package/postrm
