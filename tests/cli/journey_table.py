"""The bots that the Journey is calibrated on. Run it to print their results by stage."""
import json
import statistics
import subprocess
import sys

STAGES = range(1, 25)

# For each world: the skill and the pace of the player that it is meant for, and a pace for gold.
WORLDS = [("easy", 0.3, 0.5), ("medium", 0.35, 0.6), ("medium", 0.45, 0.8), ("medium", 0.55, 1),
          ("hard", 0.7, 1.2), ("expert", 0.9, 1.5)]
SLOWER = {17: 0.17}  # a spin takes three times the commands of a drop
FOR_SCORE = {8, 19, 20}


def play(program, stage, seed, games, *options):
    words = [program, "bot", "--json", "--stage", stage, "--seed", seed,
             "--games", games, "--max-pieces", 400, *options]
    return json.loads(subprocess.run(list(map(str, words)), check=True, capture_output=True).stdout)


def meant(stage):
    skill, pace, _ = WORLDS[(stage - 1) // 4]
    return "--skill", skill, "--pace", SLOWER.get(stage, pace)


def golden(stage):
    return "--pace", WORLDS[(stage - 1) // 4][2], "--aim", ("survive", "score")[stage in FOR_SCORE]


def clock(ms):
    return f"{int(ms) // 60000}:{int(ms) // 1000 % 60:02}"


def row(program, stage, seed=5001, games=20):
    first = subprocess.run([program, "sim", "--stage", str(stage)], input=b"", check=True,
                           capture_output=True).stdout
    terms = json.loads(first)["stage"]
    show = {"time_ms": clock, "score": "{:,} points".format, "pieces": "{} pieces".format}
    marks = [show[terms["measure"]](terms[medal]) for medal in ("silver", "gold")]
    own = [sum(play(program, stage, seed, games, "--skill", skill)["won"])
           for skill in ("easy", "medium")]
    paced = play(program, stage, seed, games, *meant(stage))
    times = [time for time, won in zip(paced["time_ms"], paced["won"]) if won]
    golds = play(program, stage, seed, games, *golden(stage))["medals"].count("gold")
    return [f"{stage} {terms['title']}", *marks, *own, "`{1}`, {3}".format(*meant(stage)),
            len(times), clock(statistics.median(times)), f"{golds} at {golden(stage)[1]}"]


if __name__ == "__main__":
    for number in STAGES:
        print("|", " | ".join(map(str, row(sys.argv[1], number))), "|", flush=True)
