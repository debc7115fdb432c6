"""The examples are tests."""

import os
import site
from typing import Any

config: Any
lit_config: Any

site.addsitedir(os.path.join(os.path.dirname(__file__), "..", "..", "tests"))
from lit_format import configure

configure(config, lit_config, "examples", os.path.dirname(__file__))
