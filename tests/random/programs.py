"""Prints a shader test of seeded, well-defined random programs, with the values that Python computes for them.

Each piece of a program is made twice: as text that is both Slang and GLSL, and as a closure over the variables.

    programs.py slang|glsl FIRST_SEED COUNT
"""

import random
import sys
from collections.abc import Callable

State = dict[str, int]
Expression = tuple[str, Callable[[State], int]]
Statement = tuple[str, Callable[[State], None]]
Place = tuple[str, Callable[[State], str]]

MASK = 0xFFFFFFFF
FIELDS = ["x", "v.x", "v.y", "a[0]", "a[1]", "a[2]"]
LOCALS = ["a", "b", "c"] + [f"{name}.{field}" for name in ("r", "s") for field in FIELDS]
STORED = [f"SCRATCH.{field}" for field in FIELDS]
# Slang's name for each layout, the word at which each of the FIELDS lies, and the words of a record.
LAYOUTS = {
    "std140": ("Std140DataLayout", [0, 2, 3, 4, 8, 12], 16),
    "std430": ("Std430DataLayout", [0, 2, 3, 4, 5, 6], 8),
    "scalar": ("ScalarDataLayout", [0, 1, 2, 3, 4, 5], 6),
}
GLSL_HEAD = """#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define PAIR uvec2
#define FLOATS vec2
#define MATRIX mat2
#define TRANSFORM(m, v) ((m) * (v))
#define UNROLL"""
SLANG_HEAD = """#define PAIR uint2
#define FLOATS float2
#define MATRIX float2x2
#define TRANSFORM(m, v) mul(v, m)
#define UNROLL [ForceUnroll]"""
FUNCTIONS = """void stir(inout uint x, uint y) { if ((y & 1u) != 0u) return; x = x * 3u + y; }
void mark(out uint x, uint y) { x = 1u; x |= y; }
Record filled(uint x, uint y) {
    Record r; r.x = x; r.v = PAIR(x, y);
    for (int i = 0; i < 3; ++i) { r.a[i] = x; if ((x & 1u) != 0u) x += y; }
    return r;
}"""


def signed(x: int) -> int:
    return x - ((x >> 31) << 32)


def truncate(x: int, y: int) -> int:
    return abs(x) // y * (1 if x >= 0 else -1)


BINARY: dict[str, Callable[[int, int], int]] = {
    "({} + {})": lambda x, y: x + y,
    "({} - {})": lambda x, y: x - y,
    "({} * {})": lambda x, y: x * y,
    "({} ^ ~{})": lambda x, y: x ^ ~y,
    "({} / ({} | 1u))": lambda x, y: x // (y | 1),
    "({} % ({} | 1u))": lambda x, y: x % (y | 1),
    "({} << ({} & 31u))": lambda x, y: x << (y & 31),
    "({} >> ({} & 31u))": lambda x, y: x >> (y & 31),
    "uint(int({}) >> int({} & 31u))": lambda x, y: signed(x) >> (y & 31),
    "uint(int({}) / int({} % 9u + 1u))": lambda x, y: truncate(signed(x), y % 9 + 1),
    "uint(min(int({}), int({})))": lambda x, y: min(signed(x), signed(y)),
    "uint(int(float({} & 255u) * 0.25 - float({} & 63u)))": lambda x, y: int((x & 255) * 0.25 - (y & 63)),
    "(PAIR({}, 3u) * PAIR(5u, {})).yx.x": lambda x, y: 3 * y,
    "uint((uint64_t({}) * uint64_t({})) >> 32)": lambda x, y: x * y >> 32,
    "uint((int64_t(int({})) - int64_t({})) >> 9)": lambda x, y: signed(x) - y >> 9,
    "uint(int(int16_t({})) + int(uint16_t({})))": lambda x, y: (signed(x << 16 & MASK) >> 16) + (y & 0xFFFF),
    "uint(abs(int({} >> 1u) - int({} >> 1u)))": lambda x, y: abs((x >> 1) - (y >> 1)),
    "uint(floor(float({} & 4095u) / 8.0) + ceil(float({} & 255u) * 0.125))": lambda x, y: (x & 4095) // 8 - (-(y & 255) // 8),
    "uint(dot(FLOATS({} & 255u, 3.0), FLOATS(2.0, {} & 1023u)))": lambda x, y: 2 * (x & 255) + 3 * (y & 1023),
    "uint(TRANSFORM(MATRIX(1.0, 2.0, {} & 63u, 4.0), FLOATS({} & 63u, 5.0)).x)": lambda x, y: (y & 63) + 5 * (x & 63),
    "uint(clamp(double({}) - double({}), 1.0, 1000000.0))": lambda x, y: min(max(x - y, 1), 1000000),
    "(uint(bool({} & 4u)) + uint(!bool({} & 2u)))": lambda x, y: bool(x & 4) + (not y & 2),
    "filled({}, {}).a[1]": lambda x, y: x + y if x & 1 else x,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "{} < {}": lambda x, y: x < y,
    "int({}) >= int({})": lambda x, y: signed(x) >= signed(y),
    "({} & 1u) == ({} & 1u)": lambda x, y: x & 1 == y & 1,
}


class Break(Exception):
    pass


class Continue(Exception):
    pass


class Return(Exception):
    pass


def jump(text: str, kind: type[Exception]) -> Statement:
    def run(_: State) -> None:
        raise kind

    return text, run


def digest(state: State) -> int:
    return sum(state[name] * (2 * i + 1) for i, name in enumerate(LOCALS)) & MASK


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.counters = 0

    def place(self) -> Place:
        if self.random.random() < 0.8:
            name = self.random.choice(LOCALS + STORED)
            return name, lambda _: name
        array, index = self.random.choice(["r.a", "s.a", "SCRATCH.a"]), self.random.choice("abc")
        return f"{array}[{index} % 3u]", lambda state: f"{array}[{state[index] % 3}]"

    def expression(self, depth: int = 2) -> Expression:
        roll = self.random.random()
        if depth > 0 and roll < 0.1:
            (c, holds), (x, first), (y, second) = self.condition(0), self.expression(depth - 1), self.expression(0)
            return f"({c} ? {x} : {y})", lambda state: first(state) if holds(state) else second(state)
        if depth > 0 and roll < 0.7:
            form, apply = self.random.choice(list(BINARY.items()))
            (x, left), (y, right) = self.expression(depth - 1), self.expression(depth - 1)
            return form.format(x, y), lambda state: apply(left(state), right(state)) & MASK
        if self.random.random() < 0.3:
            value = self.random.choice([0, 1, 7, 1 << 31, MASK, self.random.getrandbits(32)])
            return f"{value}u", lambda _: value
        text, name = self.place()
        return text, lambda state: state[name(state)]

    def condition(self, depth: int = 1) -> Expression:
        if depth > 0 and self.random.random() < 0.3:
            (x, first), (y, second) = self.condition(0), self.condition(0)
            if self.random.random() < 0.5:
                return f"({x} && !({y}))", lambda state: first(state) and not second(state)
            return f"({x} || {y})", lambda state: first(state) or second(state)
        form, compare = self.random.choice(list(COMPARISONS.items()))
        (x, left), (y, right) = self.expression(1), self.expression(1)
        return form.format(x, y), lambda state: compare(left(state), right(state))

    def assignment(self) -> Statement:
        (text, name), (x, value) = self.place(), self.expression()
        form, update = self.random.choice(
            [
                ("{} = {};", lambda _, new: new),
                ("{} += {};", lambda old, new: old + new),
                ("{} ^= {};", lambda old, new: old ^ new),
                ("mark({}, {});", lambda _, new: new | 1),
                ("stir({}, {});", lambda old, new: old if new & 1 else old * 3 + new),
            ]
        )
        return form.format(text, x), lambda state: state.update(
            {name(state): update(state[name(state)], value(state)) & MASK}
        )

    def copy(self) -> Statement:
        target, source = self.random.sample(["r", "s", "SCRATCH"], 2)
        return f"{target} = {source};", lambda state: state.update(
            {f"{target}.{field}": state[f"{source}.{field}"] for field in FIELDS}
        )

    def branch(self, first: Statement, second: Statement) -> Statement:
        c, holds = self.condition()
        return f"if ({c}) {{\n{first[0]}\n}} else {{\n{second[0]}\n}}", lambda state: (
            first if holds(state) else second
        )[1](state)

    def loop(self, depth: int) -> Statement:
        self.counters += 1
        i, count = f"i{self.counters}", self.random.randint(1, 3)
        body, run_body = self.block(depth, [jump("break;", Break), jump("continue;", Continue)])

        def run(state: State) -> None:
            for _ in range(count):
                try:
                    run_body(state)
                except Continue:
                    pass
                except Break:
                    break

        forms = [
            f"UNROLL for (int {i} = 0; {i} < {count}; ++{i}) {{\n{body}\n}}",
            f"for (int {i} = {count}; {i} > 0; {i}--) {{\n{body}\n}}",
            f"{{ int {i} = 0; while ({i}++ < {count}) {{\n{body}\n}} }}",
            f"{{ int {i} = 0; do {{\n{body}\n}} while (++{i} < {count}); }}",
        ]
        return self.random.choice(forms), run

    def switch(self, depth: int, jumps: list[Statement]) -> Statement:
        x, selector = self.expression(1)
        labels = self.random.sample(["case 0u", "case 2u", "default"], 3)
        cases = [(self.block(depth, [*jumps, jump("break;", Break)]), self.random.random() < 0.6) for _ in labels]

        def run(state: State) -> None:
            label = f"case {selector(state) % 3}u"
            try:
                for (_, run_case), breaks in cases[labels.index(label if label in labels else "default") :]:
                    run_case(state)
                    if breaks:
                        break
            except Break:
                pass

        arms = [f"{label}: {{\n{case[0]}\n}} {'break;' * breaks}" for label, (case, breaks) in zip(labels, cases)]
        return f"switch ({x} % 3u) {{\n" + "\n".join(arms) + "\n}", run

    def statement(self, depth: int, jumps: list[Statement]) -> Statement:
        kind = self.random.randrange(10 if depth > 0 else 6)
        if kind < 4:
            return self.assignment()
        if kind == 4:
            return self.copy()
        if kind == 5:
            return self.branch(self.random.choice([*jumps, *jumps, jump("return DIGEST;", Return)]), self.assignment())
        if kind == 6:
            return self.branch(self.block(depth - 1, jumps), self.block(depth - 1, jumps))
        return self.switch(depth - 1, jumps) if kind == 7 else self.loop(depth - 1)

    def block(self, depth: int, jumps: list[Statement], size: int = 2) -> Statement:
        statements = [self.statement(depth, jumps) for _ in range(self.random.randint(size - 1, size + 1))]

        def run(state: State) -> None:
            for _, run_statement in statements:
                run_statement(state)

        return "\n".join(text for text, _ in statements), run


def program(seed: int, slot: int) -> tuple[str, State]:
    """A function that keeps a record in a buffer, and its final state. Its argument is a zero that the compiler cannot know."""
    generator = Generator(seed)
    state = {name: generator.random.getrandbits(32) for name in LOCALS + STORED}
    start = " ".join(f"{name} = zero + {value}u;" for name, value in state.items())
    body, run = generator.block(3, [], 5)
    try:
        run(state)
    except Return:
        pass
    text = f"uint program{seed}(uint zero) {{\nuint a, b, c; Record r, s;\n{start}\n{body}\nreturn DIGEST;\n}}"
    return text.replace("SCRATCH", f"RECORDS[{slot}]"), state


def words_of(state: State, layout: str) -> list[int]:
    _, offsets, size = LAYOUTS[layout]
    stored = dict(zip(offsets, STORED))
    return [state[stored[word]] if word in stored else 0 for word in range(size)]


def main() -> None:
    is_glsl = sys.argv[1] == "glsl"
    seeds = range(int(sys.argv[2]), int(sys.argv[2]) + int(sys.argv[3]))
    layout = list(LAYOUTS)[seeds[0] % len(LAYOUTS)]
    programs = [program(seed, slot) for slot, seed in enumerate(seeds)]
    memory = [word for _, state in programs for word in words_of(state, layout)]
    print(GLSL_HEAD if is_glsl else SLANG_HEAD)
    for level in ("-O0", "-O" if is_glsl else "-O2"):
        print(f"//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -Xslang {level}")
    print("#define DIGEST (" + " + ".join(f"{name} * {2 * i + 1}u" for i, name in enumerate(LOCALS)) + ")")
    print("struct Record { uint x; PAIR v; uint a[3]; };")
    print(f"//TEST_INPUT: set memory = out ubuffer(stride=4, count={len(memory)})")
    print(f"//TEST_INPUT: set results = out ubuffer(stride=4, count={len(seeds)})")
    if is_glsl:
        print(f"layout(binding = 0, {layout}) buffer Memory {{ Record records[]; }} memory;\n#define RECORDS memory.records")
        print("layout(binding = 1) buffer Results { uint values[]; } results;\n#define RESULTS results.values")
    else:
        print(f"RWStructuredBuffer<Record, {LAYOUTS[layout][0]}> memory;\n#define RECORDS memory")
        print("RWStructuredBuffer<uint> results;\n#define RESULTS results")
    print(FUNCTIONS)
    print("\n".join(text for text, _ in programs))
    print("layout(local_size_x = 1) in;\nvoid main() {" if is_glsl else "[numthreads(1, 1, 1)]\nvoid computeMain() {")
    print("\n".join(f"RESULTS[{i}] = program{seed}(RESULTS[{i}]);" for i, seed in enumerate(seeds)) + "\n}")
    for i, word in enumerate(memory + [digest(state) for _, state in programs]):
        print(f"// CHECK{'-NEXT' if i else ''}: {{{{^}}}}{word:X}{{{{$}}}}")


if __name__ == "__main__":
    main()
