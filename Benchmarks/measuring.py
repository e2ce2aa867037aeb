"""Times whole processes, and makes the projects that they run on."""
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = os.environ | {"LC_ALL": "C.UTF-8", "GIT_CONFIG_GLOBAL": os.devnull}
GIT = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", "-c", "core.compression=0"]


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


@dataclass
class Job:
    command: list
    folder: Path = HERE
    input: Path = Path(os.devnull)

    def measure(self):
        with open(self.input) as feed:
            start = time.perf_counter()
            child = subprocess.Popen(self.command, cwd=self.folder, env=ENVIRONMENT, stdin=feed,
                                     stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        # For l10n and rg, 1 is an answer and no failure.
        if child.returncode not in ((0, 1) if Path(self.command[0]).name.startswith(("l10n", "rg")) else (0,)):
            raise subprocess.CalledProcessError(child.returncode, self.command)
        return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def generate(scratch, options):
    """Another process writes the project, since a child's peak memory starts from its parent's."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    words = [f"--{name}" if value is True else f"--{name}={value}" for name, value in options.items()]
    subprocess.run([sys.executable, HERE / "generate.py", folder, *words], check=True)
    return folder


def git(folder, *arguments):
    subprocess.run(GIT + list(arguments), cwd=folder, env=ENVIRONMENT, check=True)


def commit(folder):
    for step in (["init", "-q"], ["add", "-A"], ["commit", "-q", "-m", "all"]):
        git(folder, *step)


def size(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if ".git" not in path.parts and path.is_file())
