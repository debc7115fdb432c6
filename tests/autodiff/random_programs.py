"""Prints a shader test in which seeded random functions are differentiated in both modes.

Each piece of a function is made twice, as Slang text and as a closure that evaluates it in double precision. Central
differences of the closure give the expected gradient.

    random_programs.py FIRST_SEED COUNT
"""

import math
import random
import sys

INPUTS = ["x", "y", "z"]
PLACES = INPUTS + ["s.a", "s.v.x", "s.v.y", "s.v.z", "t[0]", "t[1]", "t[2]"]
UNARY = {
    "sin({})": math.sin,
    "cos({})": math.cos,
    "tanh({})": math.tanh,
    "atan({})": math.atan,
    "exp(sin({}))": lambda a: math.exp(math.sin(a)),
    "log(2.0 + cos({}))": lambda a: math.log(2 + math.cos(a)),
    "rsqrt(2.0 + sin({}))": lambda a: (2 + math.sin(a)) ** -0.5,
}
BINARY = {
    "({} + {})": lambda a, b: a + b,
    "({} - {})": lambda a, b: a - b,
    "({} * {})": lambda a, b: a * b,
    "({} / (2.0 + sin({})))": lambda a, b: a / (2 + math.sin(b)),
    "lerp({}, 0.5, {})": lambda a, b: a + (0.5 - a) * b,
    "length(float3({}, 1.0, {}))": lambda a, b: math.hypot(a, 1, b),
    "pow(2.0 + sin({}), sin({}))": lambda a, b: (2 + math.sin(a)) ** math.sin(b),
    "normalize(float3({}, 1.0, {})).z": lambda a, b: b / math.hypot(a, 1, b),
}


class Jump(Exception):
    pass


class Unstable(Exception):
    """A branch is so close that single precision might take the other way."""


def less(a, b):
    if abs(a - b) < 0.02:
        raise Unstable
    return a < b


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.seed = seed
        self.helpers = []
        self.text = ""
        self.counters = []

    def place(self):
        if self.counters and self.random.random() < 0.3:
            counter = self.random.choice(self.counters)
            return f"t[{counter} % 3]", lambda state: f"t[{state[counter] % 3}]"
        name = self.random.choice(PLACES)
        return name, lambda state: name

    def expression(self, depth=2):
        roll = self.random.random()
        if depth == 0 or roll < 0.15:
            text, key = self.place()
            return text, lambda state: state[key(state)]
        first, a = self.expression(depth - 1)
        if roll < 0.4:
            form, apply = self.random.choice(list(UNARY.items()))
            return form.format(first), lambda state: apply(a(state))
        second, b = self.expression(depth - 1)
        if roll < 0.5:
            test, holds = self.condition()
            return f"({test} ? {first} : {second})", lambda state: a(state) if holds(state) else b(state)
        form, apply = self.random.choice(list(BINARY.items()))
        return form.format(first, second), lambda state: apply(a(state), b(state))

    def condition(self):
        text, value = self.expression(1)
        limit = round(self.random.uniform(-0.5, 1), 2)
        return f"{text} < {limit}", lambda state: less(value(state), limit)

    def assignment(self, depth):
        (place, key), (text, value) = self.place(), self.expression()
        keeps = self.random.random() < 0.5

        def run(state):
            state[key(state)] = math.sin(value(state)) + (state[key(state)] if keeps else 0)

        return f"{place} {'+=' if keeps else '='} sin({text});", run

    def shuffle(self, depth):
        def run(state):
            x, y, z = (state["s.v." + name] for name in "xyz")
            state.update({"s.v.z": y * state["s.a"], "s.v.x": z * state["s.a"], "s.v.y": x * state["s.a"]})

        return "s.v.zxy = s.v.yzx * s.a;", run

    def call(self, depth):
        if not self.helpers:
            return self.assignment(depth)
        name, helper = self.random.choice(self.helpers)
        (text, value), (place, key) = self.expression(1), self.place()
        passed = self.random.choice(INPUTS)

        def run(state):
            result, state[passed] = helper(value(state), state[passed], 0.25)
            state[key(state)] = math.sin(result)

        return f"{place} = sin({name}({text}, {passed}, 0.25));", run

    def jump(self, depth):
        kind = self.random.choice(["return"] + ["break", "continue"] * 2 * bool(self.counters))
        (test, holds), (text, value) = self.condition(), self.expression()

        def run(state):
            if holds(state):
                raise Jump(kind, value(state))

        return f"if ({test}) {f'return {text}' if kind == 'return' else kind};", run

    def branch(self, depth):
        (test, holds), (first, a), (second, b) = self.condition(), self.block(depth - 1), self.block(depth - 1)
        return f"if ({test}) {first} else {second}", lambda state: a(state) if holds(state) else b(state)

    def switch(self, depth):
        selector = self.random.choice(self.counters + ["n"])
        cases = [self.assignment(depth) for _ in range(3)]
        first, second, third = (text for text, _ in cases)

        def run(state):
            for index in [[0, 1], [1], [2]][state[selector] % 3]:
                cases[index][1](state)

        return f"switch ({selector} % 3) {{ case 0: {first} case 1: {second} break; default: {third} }}", run

    def loop(self, depth):
        counter, count = f"i{len(self.counters)}", self.random.randint(1, 4)
        self.counters.append(counter)
        body, run_body = self.block(depth - 1)
        self.counters.pop()
        text = self.random.choice(
            [
                f"for (int {counter} = 0; {counter} < {count}; ++{counter}) {body}",
                f"[MaxIters(5)] for (int {counter} = 0; {counter} < n + {count - 2}; ++{counter}) {body}",
                f"{{ int {counter} = -1; [MaxIters(4)] while (++{counter} < {count}) {body} }}",
                f"{{ int {counter} = 0; [MaxIters({count})] do {body} while (++{counter} < {count}); }}",
            ]
        )

        def run(state):
            for state[counter] in range(count):
                try:
                    run_body(state)
                except Jump as jump:
                    if jump.args[0] == "return":
                        raise
                    if jump.args[0] == "break":
                        break

        return text, run

    def block(self, depth):
        kinds = [self.assignment] * 4 + [self.shuffle, self.call, self.jump, self.switch]
        kinds += [self.branch, self.loop, self.loop] * 2 if depth else []
        statements = [self.random.choice(kinds)(depth) for _ in range(self.random.randint(2, 4))]

        def run(state):
            for _, statement in statements:
                statement(state)

        return "{\n" + "\n".join(text for text, _ in statements) + "\n}", run

    def function(self, depth, attribute=""):
        name = f"f{self.seed}_{len(self.helpers)}"
        body, run = self.block(depth)
        total = " + ".join(f"{0.1 * (i + 1):.1f} * {place}" for i, place in enumerate(PLACES))
        self.text += f"""[Differentiable] {attribute} float {name}(float x, inout float y, float z) {{
int n = two[0]; State s = {{ x, 1, float3(y, z, x) }}; float t[3] = {{ z, y, 0.5 }};
{body}
return {total};
}}
"""

        def evaluate(x, y, z):
            state = dict(zip(PLACES, [x, y, z, x, y, z, x, z, y, 0.5]), n=2)
            try:
                run(state)
            except Jump as jump:
                return jump.args[1], state["y"]
            return sum(0.1 * (i + 1) * state[place] for i, place in enumerate(PLACES)), state["y"]

        self.helpers.append((name, evaluate))
        return name, evaluate


def gradient(evaluate, point, step=1e-6):
    """Of the result plus half of what is left in the `inout` parameter."""

    def at(axis, offset):
        result, y = evaluate(*(value + offset * (i == axis) for i, value in enumerate(point)))
        return result + 0.5 * y

    return [(at(axis, step) - at(axis, -step)) / (2 * step) for axis in range(3)]


def make_case(seed, slot):
    generator = Generator(seed)
    generator.function(1, "[PreferRecompute]" if seed % 2 else "")
    name, evaluate = generator.function(3 if seed % 4 == 0 else 2)
    for _ in range(200):
        point = [round(generator.random.uniform(-1, 1), 3) for _ in INPUTS]
        try:
            expected = gradient(evaluate, point)
        except Unstable:
            continue
        if max(map(abs, expected)) < 50:
            vectors = ", ".join("float3({}, {}, {})".format(*values) for values in (point, expected))
            return generator.text, f"    COMPARE({slot}, {name}, {vectors})\n"
    return None


def main(first, count):
    cases = []
    for seed in range(first, first + count):
        if case := make_case(seed, len(cases)):
            cases.append(case)
    assert len(cases) * 2 > count
    print(f"""//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT:ubuffer(data=[2], stride=4):name=two
StructuredBuffer<int> two;
//TEST_INPUT:ubuffer(data=[{" 0" * len(cases)}], stride=4):out,name=agreements
RWStructuredBuffer<int> agreements;
struct State : IDifferentiable {{ float a; int unused; float3 v; }}
int agrees(float3 got, float3 expected) {{ return int(all(abs(got - expected) < 0.002 * (1.0 + length(expected)))); }}
#define COMPARE(slot, f, point, expected) {{ \\
    float3 forward; \\
    for (int i = 0; i < two[0] + 1; ++i) {{ \\
        var y = diffPair(point.y, float(i == 1)); \\
        let result = fwd_diff(f)(diffPair(point.x, float(i == 0)), y, diffPair(point.z, float(i == 2))); \\
        forward[i] = result.d + 0.5 * y.d; \\
    }} \\
    var x = diffPair(point.x); var y = diffPair(point.y, 0.5); var z = diffPair(point.z); \\
    bwd_diff(f)(x, y, z, 1.0); \\
    agreements[slot] = 10 * agrees(forward, expected) + agrees(float3(x.d, y.d, z.d), expected); }}
{"".join(text for text, _ in cases)}
[numthreads(1, 1, 1)] void computeMain() {{
{"".join(call for _, call in cases)}}}
// CHECK-COUNT-{len(cases)}: 11""")


main(int(sys.argv[1]), int(sys.argv[2]))
