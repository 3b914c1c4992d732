"""Seeded programs that mix launches with views, copies and PyTorch's own writes. They take two int32 matrices."""

MADE_FROM = (
    *("{} + 1", "{}.clone()", "{}.detach()", "torch.zeros_like({})", "{}.T * 2", "{}.T.contiguous().T.contiguous()"),
    *("torch.cat([{0}[:1], {0}[1:] + 3])", "{}.float().view(torch.int32)", "{}.view(torch.float32).view(torch.int32)"),
    *("{}.T.reshape(R, C).contiguous()", "{}.contiguous().cumsum(1, dtype=torch.int32)"),
)
ROWS = ("{}", "{}[0]", "{}[2]", "{}[-1]", "{}[R // 2]", "{}.view(-1)[C + 1:]", "{}[1:].flatten()")


def random_program(random, steps=14):
    """The source of `program(a, b)`."""
    lines, names, transposed, results = ["R, C = a.shape"], ["a", "b"], set(), []

    def row():
        name = random.choice(names)
        return f"{name}[:, {random.randrange(3)}]" if name in transposed else random.choice(ROWS).format(name)

    for step in range(steps):
        kind, name = random.random(), random.choice(names)
        if kind < 0.3:
            form = random.choice(MADE_FROM)
            lines.append(f"v{step} = {form.format(name + '.T' * (name in transposed))}")
            names.append(f"v{step}")
            transposed.update([f"v{step}"] * form.endswith("T * 2"))
        elif kind < 0.6:
            lines.append(f"add_ints[1, C]({row()}, {row()}, {row()}, C)")
        elif kind < 0.7:
            lines.append(f"copy_ints[1, C]({row()}, {row()}.contiguous() * 5, C)")
        elif kind < 0.8:
            lines.append(f"pick[1, 1]({name}{random.choice(['', '.T', '[1:, ::2]', '.T[2:]'])}, 0, 1)")
        elif kind < 0.9:
            lines.append(f"{name}{random.choice(['', '[1]', '.T'])}.add_(2)")
        else:
            lines.append(f"r{step} = {name} * 3")
            results.append(f"r{step}")
    results += [name + random.choice(["", " + 0"]) for name in names]
    return "\n    ".join(["def program(a, b):", *lines, f"return {', '.join(results)}"])
