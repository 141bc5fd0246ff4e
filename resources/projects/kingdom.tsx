<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kingdom" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="kingdom-tiles.png" width="256" height="208"/>
 <tile id="0" probability="6"/>
 <tile id="1" probability="6"/>
 <tile id="2" probability="6"/>
 <tile id="3" probability="2"/>
 <tile id="4" probability="0.5"/>
 <tile id="5" probability="0.4"/>
 <tile id="8" probability="8"/>
 <tile id="9" probability="1"/>
 <tile id="10" probability="0.7"/>
 <tile id="11" probability="3"/>
 <tile id="12" probability="2"/>
 <tile id="13" probability="1"/>
 <wangsets>
  <wangset name="Kingdom" type="corner" tile="-1">
   <wangcolor name="Grass" color="#79b851" tile="0" probability="1"/>
   <wangcolor name="Sand" color="#e9d8a0" tile="6" probability="1"/>
   <wangcolor name="Water" color="#3c84c6" tile="8" probability="1"/>
   <wangcolor name="Forest" color="#2f7d45" tile="11" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="8" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="9" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="10" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="11" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="12" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="13" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="20" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="22" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="24" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="28" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="29" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="32" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="34" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="36" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="38" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="39" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="40" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="41" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="42" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="44" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="45" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="48" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="52" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="54" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="56" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="57" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="58" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="60" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="61" wangid="0,1,0,4,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
