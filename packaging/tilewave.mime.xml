<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilewave">
    <comment>Tilewave project</comment>
    <comment xml:lang="ko">Tilewave 프로젝트</comment>
    <sub-class-of type="application/json"/>
    <icon name="tilewave"/>
    <glob pattern="*.tilewave"/>
  </mime-type>
  <mime-type type="application/x-tilewave-lesson">
    <comment>Tilewave lesson</comment>
    <comment xml:lang="ko">Tilewave 수업</comment>
    <sub-class-of type="application/json"/>
    <icon name="tilewave"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
