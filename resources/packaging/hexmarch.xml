<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexmarch+json">
    <comment>Hexmarch scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="hexmarch"/>
    <glob pattern="*.hexmarch"/>
  </mime-type>
</mime-info>
