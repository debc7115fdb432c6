"""Writes the first inputs of a fuzz target, cut from the shaders under some folders.

    seeds.py TARGET OUTPUT_FOLDER SOURCE_FOLDER...
"""

import hashlib
import pathlib
import re
import sys

LONGEST = 4096
GLSL_STAGES = {
    ".comp": "", ".vert": "vertex", ".frag": "fragment", ".geom": "geometry", ".tesc": "tesscontrol", ".tese": "tesseval",
    ".mesh": "mesh", ".task": "task", ".rgen": "raygen", ".rchit": "closest", ".rahit": "anyhit", ".rmiss": "miss",
}


def shaders(path):
    """The shaders in a file, each with whether it is GLSL."""
    if path.suffix not in (".slang", ".cases", *GLSL_STAGES):
        return
    text = re.sub(r"//.*", "", path.read_text(errors="replace"))
    text = re.sub(r"\s*\n\s*", "\n", text)
    if GLSL_STAGES.get(path.suffix):
        text = re.sub(r"(#version.*\n)", rf"\1#pragma shader_stage({GLSL_STAGES[path.suffix]})\n", text, count=1)
    for part in re.split(r"^===.*\n", text, flags=re.M)[path.suffix == ".cases" :]:
        yield part, path.suffix in GLSL_STAGES or path.name == "glsl.cases"


def main():
    target, output = sys.argv[1], pathlib.Path(sys.argv[2])
    output.mkdir(parents=True, exist_ok=True)
    for path in sorted(path for folder in sys.argv[3:] for path in pathlib.Path(folder).rglob("*") if path.is_file()):
        for text, is_glsl in shaders(path):
            if target == "module":
                text = f"// Argot module, format 1\n#language slang legacy\n#line 1 \"{path.name}\"\n{text}\n// End of module\n"
            if "#" in text if target == "preprocessor" else is_glsl == (target == "glsl"):
                data = text.encode()
                if len(data) <= LONGEST:
                    (output / hashlib.sha1(data).hexdigest()).write_bytes(data)


main()
