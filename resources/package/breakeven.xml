<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-breakeven-project">
    <comment>Breakeven project</comment>
    <comment xml:lang="de">Breakeven-Projekt</comment>
    <comment xml:lang="zh_CN">Breakeven 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="breakeven"/>
    <glob pattern="*.breakeven"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="BRKV"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
