<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewave.Tilewave</id>
  <name>Tilewave</name>
  <summary>Make tile maps with Wave Function Collapse</summary>
  <summary xml:lang="ko">파동 함수 붕괴로 타일 맵을 만듭니다</summary>
  <description>
    <p>
      Tilewave works out the rules of a tile sheet, an example map or a kit of 3D modules, and makes
      maps that obey them. Paint, and it mends the map round your strokes. It fills any part of a
      Tiled map, and exports PNG, JSON, Tiled and glTF.
    </p>
    <p>A classroom steps through the real solver, forwards and back.</p>
  </description>
  <launchable type="desktop-id">tilewave.desktop</launchable>
  <provides>
    <id>tilewave.desktop</id>
    <binary>tilewave</binary>
    <mediatype>application/x-tilewave</mediatype>
    <mediatype>application/x-tilewave-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
