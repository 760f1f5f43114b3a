<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tendril">
    <comment>Tendril project</comment>
    <comment xml:lang="zh_CN">Tendril 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="tendril"/>
    <glob pattern="*.tendril"/>
  </mime-type>
</mime-info>
