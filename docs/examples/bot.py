#!/usr/bin/env python3
"""Plays one seat of a Hexmarch game.

Of a scenario:    bot.py HEXMARCH_CLI FILE PLAYER TURNS
Of a hosted game: bot.py HEXMARCH_CLI INVITE TURNS
"""
import json
import subprocess
import sys

cli, *seat, turns = sys.argv[1:]
command = ["serve", seat[0], "--player", seat[1]] if len(seat) == 2 else ["join", *seat, "--wait"]
game = subprocess.Popen([cli, *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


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


player = ask("view")["player"]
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
