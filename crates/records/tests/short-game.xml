<?xml version="1.0" encoding="UTF-8"?>
<stratego>
 <game type="barrage">
  <field content="MBAAAAAAAAEAAAAAAAAAAACKAAAAAADAAALAAAADAA__AA__AAAA__AA__AAPAAPAXAAAAAAAAAAWOAAAAAAAAAAAQNAAAAAAAAY"/>
  <move id="1" source="K4" target="K8"/>
  <move id="2" source="A7" target="A4"/>
  <move id="3" source="K8" target="K9"/>
  <move id="4" source="K9" target="I9"/>
  <player id="1">Player 1</player>
  <player id="2">Player 2</player>
  <result type="3" winner="2"/>
 </game>
</stratego>
