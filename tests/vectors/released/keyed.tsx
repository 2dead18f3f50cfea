<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="s" tilewidth="6" tileheight="6" spacing="0" margin="0" tilecount="4" columns="2">
 <image source="s.bmp" trans="336699" width="12" height="12"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 6,0 6,6 0,6"/></object>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 2,0 2,6 0,6"/></object>
  </objectgroup>
 </tile>
</tileset>
<!--
# retroblit: {"key":"336699","grid":"6x6","margin":"0","spacing":"0","picture":"s.bmp"}
-->
