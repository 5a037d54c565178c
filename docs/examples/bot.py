#!/usr/bin/env python3
"""Plays one seat of a Hexmarch game: bot.py HEXMARCH_CLI FILE PLAYER TURNS"""
import json
import subprocess
import sys

cli, file, player, turns = sys.argv[1:]
game = subprocess.Popen([cli, "serve", file, "--player", player],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def ask(do, **more):
    print(json.dumps({"do": do, **more}), file=game.stdin, flush=True)
    return json.loads(game.stdout.readline())


def give_first(kinds, **piece):
    """Gives the first legal order of the first of these kinds that has one."""
    legal = ask("legal", **piece)["orders"]
    for kind in kinds:
        for order in legal:
            if order["type"] == kind:
                return ask("order", order=order)


for _ in range(int(turns)):
    view = ask("view")
    if view["over"]:
        break
    for unit in view["units"]:
        if unit["owner"] == player and "role" not in unit:
            give_first(["found_city", "attack", "assign"], unit=unit["id"])
    for city in view["cities"]:
        if city["owner"] == player and "queue" not in city:
            give_first(["set_queue"], city=city["id"])
    if "researching" not in view["me"]:
        give_first(["research"])
    ask("end_turn")

view = ask("view")
cities = sum(city["owner"] == player for city in view["cities"])
print(f"turn {view['turn']}: {cities} cities, {len(view['me'].get('techs', []))} techs")
game.stdin.close()
sys.exit(game.wait())
