#!/usr/bin/env python3
"""Runs clang-tidy on the given sources in parallel: tidy.py BUILD_DIR LIBRARY_VERSIONS FILE...

A header stands for a source that includes it. A pass is remembered by the content of what was checked
and of the project headers that it includes, by the checks, and by the text LIBRARY_VERSIONS. Every
checkout and preset shares that.

Sources are checked one by one, which also shows that each has the includes it needs. When very many
are due, each folder's are first tried as one file: that pays for their headers only once. Such a pass
holds for that folder as a whole, and a change to any of its sources makes all of them due.

Every run also checks a file that is known to be bad, and fails unless its faults are found.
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
KNOWN_BAD = "tests/lint/known_bad.cpp"
KNOWN_FAULTS = [("known_bad.cpp", "modernize-use-nullptr"),
                ("known_bad.h", "readability-container-size-empty")]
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

    @functools.cached_property
    def digest(self):
        contents = [part for name in reached_from(self.name) for part in (name, text_of(name))]
        return digest(self.libraries, *self.defines, *contents)

    @property
    def flags(self):
        return self.libraries, *self.defines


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


def grouped(sources, key):
    groups = defaultdict(list)
    for source in sources:
        groups[key(source)].append(source)
    return list(groups.values())


def by_folder(sources):
    return grouped(sources, lambda source: (Path(source.name).parent, source.flags))


def require_known_faults(plugin, scratch):
    """Checks the bad file as any other is checked, with precompiled library headers."""
    source = Source(KNOWN_BAD, f"-std=c++20 {shlex.quote(f'-I{ROOT}')}")
    source.libraries = "#include <string>\n"
    flags = library_flags([source] * 3, scratch / "known_bad.hxx")
    run = tidy([source], plugin, flags, scratch)
    for file, check in KNOWN_FAULTS:
        if run.returncode == 0 or not re.search(f"{file}:.*{check}", run.stdout):
            sys.exit(f"{run.stdout}tidy: the lint is broken, as it misses {check} in {file}")


def main(build_dir, library_versions, *names):
    sources = choose(read_sources(Path(build_dir).resolve()), names)
    version = re.search(r"version \S+", output_of(TIDY, "--version")).group()
    setup = digest(version, library_versions, *map(text_of, [".clang-tidy", __file__, PLUGIN_SOURCE]))

    def stamp(batch):
        return CACHE / "tidy" / digest(setup, *sorted(source.digest for source in batch))

    open_folders = [folder for folder in by_folder(sources) if not stamp(folder).exists()]
    due = [source for folder in open_folders for source in folder if not stamp([source]).exists()]
    print(f"clang-tidy: {len(due)} to check, {len(sources) - len(due)} unchanged", flush=True)

    (CACHE / "tidy").mkdir(parents=True, exist_ok=True)
    plugin = build_plugin(version)
    jobs = len(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor(jobs) as pool:
        scratch = Path(temporary)
        require_known_faults(plugin, scratch)
        groups = grouped(due, lambda source: source.flags)
        headers = [scratch / f"libraries_{number}.hxx" for number in range(len(groups))]
        flags = dict(zip((group[0].flags for group in groups), pool.map(library_flags, groups, headers)))

        def failures(batches):
            runs = {pool.submit(tidy, batch, plugin, flags[batch[0].flags], scratch): batch
                    for batch in batches}
            for run in as_completed(runs):
                if run.result().returncode == 0:
                    stamp(runs[run]).touch()
                else:
                    yield runs[run], run.result().stdout

        if len(due) > MOST_SINGLY:
            folders = [folder for folder in open_folders if not set(folder).isdisjoint(due)]
            due = [source for folder, _ in failures(folders) for source in folder if source in due]
        failed = 0
        for _, output in failures([[source] for source in due]):
            failed += 1
            print(output, end="", flush=True)
    if failed:
        print(f"clang-tidy: {failed} of {len(sources)} sources failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
