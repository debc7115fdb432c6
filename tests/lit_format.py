"""Gives lit a test for each //TEST line of a shader, and for each .test file of RUN lines."""

import json
import os
import subprocess
from typing import Any, Iterator

import lit.formats
import lit.Test


class ShaderTest(lit.formats.ShTest):
    def getTestsForPath(self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any) -> Iterator[Any]:
        if path[-1].endswith(".test"):
            yield from super().getTestsForPath(suite, path, lit_config, config)
        elif os.path.splitext(path[-1])[1] in config.suffixes:
            for line in subprocess.check_output([config.runner, "--list", suite.getSourcePath(path)], text=True).splitlines():
                yield lit.Test.Test(suite, (*path[:-1], os.path.basename(line)), config)

    def execute(self, test: Any, lit_config: Any) -> Any:
        if test.getSourcePath().endswith(".test"):
            return super().execute(test, lit_config)
        command = [test.config.runner, "--emulate", test.getSourcePath()]
        done = subprocess.run(command, env=test.config.environment, capture_output=True, text=True, errors="replace")
        skipped = done.stdout.startswith("skipped:")
        code = lit.Test.FAIL if done.returncode else lit.Test.UNSUPPORTED if skipped else lit.Test.PASS
        return lit.Test.Result(code, done.stdout + done.stderr)


def configure(config: Any, lit_config: Any, name: str, folder: str) -> None:
    build = os.path.abspath(lit_config.params["build"])
    with open(os.path.join(build, "tests", "lit.json"), encoding="utf-8") as file:
        settings = json.load(file)
    config.name = name
    config.test_format = ShaderTest()
    config.test_source_root = folder
    config.test_exec_root = os.path.join(build, "test-output", name)
    config.suffixes = {".test", *settings["extensions"].split()}
    config.runner = os.path.join(build, "bin", "slang-test")
    config.substitutions += [("%{" + key + "}", value) for key, value in settings["substitutions"].items()]
    folders = [os.path.join(build, "bin"), config.environment["PATH"], settings["filecheckFolder"]]
    config.environment["PATH"] = os.pathsep.join(folders)
    config.environment["CXXFLAGS"] = settings["clientFlags"]
    config.substitutions.append(("%{cxxflags}", settings["clientFlags"]))
    leaks = os.path.join(os.path.dirname(__file__), "driver-leaks.txt")
    config.environment["LSAN_OPTIONS"] = f"suppressions='{leaks}':print_suppressions=0"
    config.environment["VK_ADD_DRIVER_FILES"] = settings["lavapipe"]
    config.environment.update({key: value for key, value in os.environ.items() if key.startswith(("VK_", "FILECHECK"))})
