<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crypt" tilewidth="32" tileheight="32" tilecount="40" columns="8">
 <transformations hflip="0" vflip="0" rotate="1" preferuntransformed="0"/>
 <image source="crypt-tiles.png" width="256" height="160"/>
 <tile id="0" type="rock" probability="5"/>
 <tile id="1" type="floor" probability="0.9"/>
 <tile id="2" type="floor" probability="0.15"/>
 <tile id="3" type="wall" probability="1.1"/>
 <tile id="4" type="wall" probability="0.3"/>
 <tile id="5" type="corner" probability="0.6"/>
 <tile id="6" type="door" probability="0.35"/>
 <tile id="7" type="corridor" probability="0.9"/>
 <tile id="8" type="bend" probability="0.3"/>
 <tile id="9" type="fork" probability="0.08"/>
 <tile id="10" type="end" probability="0.003"/>
 <tile id="16" probability="0.1"/>
 <tile id="17" probability="0.1"/>
 <tile id="18" probability="0.1"/>
 <tile id="24" probability="0.1"/>
 <tile id="25" type="lair" probability="0.1"/>
 <tile id="26" probability="0.1"/>
 <tile id="32" probability="0.1"/>
 <tile id="33" probability="0.1"/>
 <tile id="34" probability="0.1"/>
 <wangsets>
  <wangset name="Crypt" type="mixed" tile="-1">
   <wangcolor name="Rock" color="#1d1a26" tile="0" probability="1"/>
   <wangcolor name="Floor" color="#77727f" tile="1" probability="1"/>
   <wangcolor name="Lair" color="#7d5560" tile="25" probability="1"/>
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2"/>
   <wangtile tileid="3" wangid="1,1,2,2,2,2,2,1"/>
   <wangtile tileid="4" wangid="1,1,2,2,2,2,2,1"/>
   <wangtile tileid="5" wangid="1,1,2,2,2,1,1,1"/>
   <wangtile tileid="6" wangid="2,1,2,2,2,2,2,1"/>
   <wangtile tileid="7" wangid="2,1,1,1,2,1,1,1"/>
   <wangtile tileid="8" wangid="2,1,2,1,1,1,1,1"/>
   <wangtile tileid="9" wangid="1,1,2,1,2,1,2,1"/>
   <wangtile tileid="10" wangid="1,1,1,1,2,1,1,1"/>
   <wangtile tileid="16" wangid="1,1,3,3,3,1,1,1"/>
   <wangtile tileid="17" wangid="1,1,3,3,3,3,3,1"/>
   <wangtile tileid="18" wangid="1,1,1,1,3,3,3,1"/>
   <wangtile tileid="24" wangid="3,3,3,3,3,1,1,1"/>
   <wangtile tileid="25" wangid="3,3,3,3,3,3,3,3"/>
   <wangtile tileid="26" wangid="3,1,1,1,3,3,3,3"/>
   <wangtile tileid="32" wangid="3,3,3,1,1,1,1,1"/>
   <wangtile tileid="33" wangid="3,3,3,1,2,1,3,3"/>
   <wangtile tileid="34" wangid="3,1,1,1,1,1,3,3"/>
  </wangset>
 </wangsets>
</tileset>
