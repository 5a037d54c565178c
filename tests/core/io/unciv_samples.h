#pragma once

#include <string>

namespace hexmarch::test {

/// A hexagon of seven tiles in the dialect without quotes. A river runs from the hill in the north
/// round the west of the middle tile to the sea in the south.
inline const std::string old_unciv_map =
    R"({mapParameters:{name:"Seven, all told",size:Huge},tileList:[
{baseTerrain:Desert,terrainFeature:Flood plains,hasBottomLeftRiver:true,resource:Gold Ore},
{position:{x:1,y:1},baseTerrain:Hill,improvement:StartingLocation The Ottomans},
{position:{y:1},baseTerrain:Desert,improvement:Barbarian encampment,hasBottomRightRiver:true},
{position:{x:-1},baseTerrain:Desert,terrainFeatures:[Hill,Forest,Jungle],resource:Warpstone},
{position:{x:-1,y:-1},baseTerrain:Coast,resource:null},
{position:{y:-1},baseTerrain:Mountain},
{position:{x:1},baseTerrain:Desert,hasBottomRightRiver:true,roadStatus:Railroad}]})";

/// A saved game on four columns that wrap.
inline const std::string unciv_game = R"({"turns":9,"gameParameters":{"noBarbarians":true},
"civilizations":[{"civName":"Barbarians"},
{"civName":"Rome","playerType":"Human","gold":-4,"tech":{"techsResearched":["The Wheel","Radar"]},
 "policies":{"adoptedPolicies":["Honor"]},"diplomacy":{"Elves":{},"Ur":{"diplomaticStatus":"Peace",
   "trades":[{"theirOffers":[{"name":"Open Borders"}]}]}},
 "cities":[{"name":"Roma","population":{"population":4},"tiles":[{},{"y":1}],
            "cityConstructions":{"builtBuildings":["Palace","The Great Library"]}}]},
{"civName":"Elves","diplomacy":{"Rome":{}}},{"civName":"Ur"}],
"tileMap":{"mapParameters":{"worldWrap":true},"startingLocations":[{"position":{"x":1},"nation":"Ur"}],"tileList":[
{"baseTerrain":"Plains","improvement":"City center","exploredBy":["Rome","Barbarians"],
 "militaryUnit":{"name":"Griffon","owner":"Rome","health":40,"action":"Fortify","promotions":{"XP":7,"promotions":["Shock I"]}},
 "airUnits":[{"name":"Fighter","owner":"Rome"}]},
{"position":{"y":1},"baseTerrain":"Plains","improvement":"Farm","improvementIsPillaged":true,"hasBottomRightRiver":true},
{"position":{"x":1},"baseTerrain":"Plains"},
{"position":{"x":1,"y":-1},"baseTerrain":"Plains","militaryUnit":{"name":"Brute","owner":"Barbarians"}}]}})";

}  // namespace hexmarch::test
