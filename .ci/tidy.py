#!/usr/bin/env python3
"""Runs clang-tidy on the given sources in parallel: tidy.py BUILD_DIR FILE...

A header stands for a source that includes it. A source that passes is remembered by its content,
that of the project headers it includes, and the checks; every checkout and preset shares that.

Sources are checked one by one, which also shows that each has the includes it needs. When very many
are due, each folder's are first tried as one file: that pays for their headers only once.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hexmarch"
PLUGIN_SOURCE = ROOT / ".ci" / "own_code_only.cpp"
TIDY, CLANG, LLVM_CONFIG = "clang-tidy-19", "clang++-19", "llvm-config-19"
PRESET_DEFINES = {"-DNDEBUG", "-DQT_NO_DEBUG", "-DQT_DEBUG", "-D_GLIBCXX_ASSERTIONS"}
MOST_SINGLY = 40
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def digest(*parts):
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


@functools.cache
def text_of(name):
    return (ROOT / name).read_text()


def reached_from(name):
    """The file, then every project file that it includes at any depth."""
    found = [name]
    for current in found:
        for included in INCLUDE.findall(text_of(current)):
            if included not in found and (ROOT / included).is_file():
                found.append(included)
    return found


class Source:
    """One file, with the build's flags less those that belong to GCC or to a preset."""

    def __init__(self, name, command):
        self.name = name
        self.defines, self.includes, self.libraries = [], [], ""
        words = iter(shlex.split(command))
        for word in words:
            if word == "-include":  # The list of library headers that GCC precompiles.
                lines = Path(next(words)).read_text().splitlines(keepends=True)
                self.libraries = "".join(line for line in lines if line.startswith("#include"))
            elif word == "-isystem":
                self.includes += [word, next(words)]
            elif word.startswith("-I"):
                self.includes.append(word)
            elif word.startswith(("-D", "-std=", "-fPIC")) and word not in PRESET_DEFINES:
                self.defines.append(word)

    def stamp(self, setup):
        contents = [part for name in reached_from(self.name) for part in (name, text_of(name))]
        return CACHE / "tidy" / digest(setup, self.libraries, *self.defines, *contents)


def read_sources(build_dir):
    sources = {}
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        path = Path(entry["file"]).resolve()
        if path.is_relative_to(ROOT) and not path.is_relative_to(build_dir):
            name = str(path.relative_to(ROOT))
            sources[name] = Source(name, entry["command"])
    return sources


def choose(sources, names):
    chosen = [name for name in names if name.endswith(".cpp")]
    for name in chosen:
        if name not in sources:
            sys.exit(f"tidy: {name} belongs to no target of the build")
    covered = {reached for name in chosen for reached in reached_from(name)}
    for header in set(names) - covered:
        chosen += [name for name in sources if header in reached_from(name)][:1]
    return [sources[name] for name in dict.fromkeys(chosen)]


def build_plugin(version):
    plugin = CACHE / f"own_code_only-{digest(version, PLUGIN_SOURCE.read_text())[:16]}.so"
    if not plugin.exists():
        draft = plugin.with_suffix(f".{os.getpid()}")
        flags = output_of(LLVM_CONFIG, "--cxxflags").split()
        output_of(CLANG, *flags, "-w", "-shared", "-fPIC", PLUGIN_SOURCE, "-o", draft)
        draft.rename(plugin)
    return plugin


def library_flags(group, header):
    """The flags that give a group its library headers, precompiled if it is large enough to gain."""
    first = group[0]
    header.write_text("#pragma clang system_header\n" + first.libraries)
    if len(group) < 3 or not first.libraries:
        return ["-w", "-include", header]
    compiled = header.with_suffix(".pch")
    output_of(CLANG, *first.defines, *first.includes, "-w", "-fpch-instantiate-templates",
              "-x", "c++-header", header, "-o", compiled)
    return ["-w", "-include-pch", compiled]


def tidy(sources, plugin, flags, scratch):
    """Checks sources that have the same flags, as one file."""
    first = sources[0]
    text = "".join(text_of(source.name) for source in sources)
    path = ROOT / first.name
    if len(sources) > 1:
        path = scratch / first.name.replace("/", "_")
        path.write_text(text)
    # What moc generates is not ours to check, so an empty file stands in and nothing is built.
    for included in INCLUDE.findall(text):
        if included.endswith(".moc") or included.startswith("moc_"):
            (scratch / included).touch()
    return subprocess.run(
        [TIDY, "--quiet", f"--load={plugin}", f"--config-file={ROOT / '.clang-tidy'}", path, "--",
         f"-I{scratch}", *first.defines, *first.includes, *flags],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


def by_folder(sources):
    folders = defaultdict(list)
    for source in sources:
        folders[Path(source.name).parent].append(source)
    return folders.values()


def main(build_dir, *names):
    sources = choose(read_sources(Path(build_dir).resolve()), names)
    version = re.search(r"version \S+", output_of(TIDY, "--version")).group()
    setup = digest(version, text_of(".clang-tidy"), text_of(__file__), text_of(PLUGIN_SOURCE))
    stamps = {source: source.stamp(setup) for source in sources}
    groups = defaultdict(list)
    for source in sources:
        if not stamps[source].exists():
            groups[source.libraries, *source.defines].append(source)
    due = sum(map(len, groups.values()))
    print(f"clang-tidy: {due} to check, {len(sources) - due} unchanged", flush=True)
    if not due:
        return 0

    (CACHE / "tidy").mkdir(parents=True, exist_ok=True)
    plugin = build_plugin(version)
    failed = 0
    jobs = len(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(jobs) as pool:
        scratch = Path(folder)
        headers = [scratch / f"libraries_{number}.hxx" for number in range(len(groups))]
        prepared = list(zip(groups.values(), pool.map(library_flags, groups.values(), headers)))

        def failures(batches):
            runs = {pool.submit(tidy, batch, plugin, flags, scratch): (batch, flags)
                    for batch, flags in batches}
            for run in as_completed(runs):
                if run.result().returncode == 0:
                    for source in runs[run][0]:
                        stamps[source].touch()
                else:
                    yield *runs[run], run.result().stdout

        if due > MOST_SINGLY:
            folders = [(batch, flags) for group, flags in prepared for batch in by_folder(group)]
            prepared = [(batch, flags) for batch, flags, _ in failures(folders)]
        singles = [([source], flags) for group, flags in prepared for source in group]
        for _, _, output in failures(singles):
            failed += 1
            print(output, end="", flush=True)
    if failed:
        print(f"clang-tidy: {failed} of {len(sources)} sources failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
