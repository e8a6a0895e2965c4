"""Runs the game named by $WELLFALL with no display, and with none of the user's files."""
import json
import os
import subprocess
import tempfile

HOME = tempfile.TemporaryDirectory(prefix="wellfall-")
BINARY = os.path.abspath(os.environ["WELLFALL"])
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
ENVIRONMENT.update(XDG_CONFIG_HOME=HOME.name, XDG_DATA_HOME=HOME.name,
                   XDG_CACHE_HOME=f"{HOME.name}/cache")


def run(*arguments, given=b"", stdout=subprocess.PIPE):
    return subprocess.run([BINARY, *arguments], input=given, stdout=stdout, stderr=subprocess.PIPE,
                          env=ENVIRONMENT, cwd=HOME.name, timeout=60)


def sim(lines, *options):
    """The first state, then one for each line. `lines` may also be the bytes to send."""
    given = lines if isinstance(lines, bytes) else "".join(f"{x}\n" for x in lines).encode()
    result = run("sim", "--seed", "1", *options, given=given)
    assert (result.returncode, result.stderr) == (0, b""), result
    return [json.loads(line) for line in result.stdout.splitlines()]
