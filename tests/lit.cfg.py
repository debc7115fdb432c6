"""How lit finds and runs the tests. `--param build=FOLDER` names the build."""

import os
import site
from typing import Any

config: Any
lit_config: Any

site.addsitedir(os.path.dirname(__file__))
from lit_format import configure

configure(config, lit_config, "tests", os.path.dirname(__file__))
config.excludes = ["inputs"]
