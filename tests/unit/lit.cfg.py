"""Each case of the GoogleTest programs is a test."""

import os
from typing import Any

import lit.formats

config: Any
lit_config: Any

build = os.path.abspath(lit_config.params["build"])
config.name = "unit"
config.test_format = lit.formats.GoogleTest(".", "-tests")
config.test_source_root = os.path.join(build, "bin")
config.test_exec_root = os.path.join(build, "tests")
