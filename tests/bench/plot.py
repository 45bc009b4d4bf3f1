"""Time against size, on two logarithmic axes, as SVG."""

import math

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 380, 60, 200, 20, 50
COLOURS = ["#0072b2", "#d55e00"]

Series = dict[str, list[tuple[float, float]]]


def decades(values: list[float]) -> range:
    return range(math.floor(math.log10(min(values))), math.ceil(math.log10(max(values))) + 1)


def svg(series: Series) -> str:
    """Each pair of series shares a colour: ours is solid, and git's is dashed."""
    across = decades([size for points in series.values() for size, _ in points])
    up = decades([time for points in series.values() for _, time in points])

    def x(size: float) -> float:
        return round(LEFT + (math.log10(size) - across[0]) / (len(across) - 1) * (WIDTH - LEFT - RIGHT), 1)

    def y(time: float) -> float:
        return round(HEIGHT - BOTTOM - (math.log10(time) - up[0]) / (len(up) - 1) * (HEIGHT - TOP - BOTTOM), 1)

    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" '
             'font-size="13">', f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for size in (10 ** power for power in across):
        parts.append(f'<path d="M{x(size)} {TOP}V{HEIGHT - BOTTOM}" stroke="#ddd"/>'
                     f'<text x="{x(size)}" y="{HEIGHT - BOTTOM + 18}" text-anchor="middle">{size:,}</text>')
    for time in (10 ** power for power in up):
        parts.append(f'<path d="M{LEFT} {y(time)}H{WIDTH - RIGHT}" stroke="#ddd"/>'
                     f'<text x="{LEFT - 8}" y="{y(time) + 4}" text-anchor="end">{time:,}</text>')
    parts.append(f'<text x="{(LEFT + WIDTH - RIGHT) / 2}" y="{HEIGHT - 10}" text-anchor="middle">documents</text>'
                 f'<text transform="translate(14 {HEIGHT / 2}) rotate(-90)" text-anchor="middle">milliseconds</text>')
    for number, (name, points) in enumerate(series.items()):
        style = f'stroke="{COLOURS[number // 2]}" stroke-width="2" stroke-dasharray="{6 if number % 2 else 0}"'
        row = TOP + 20 + 24 * number
        parts.append(f'<polyline points="{" ".join(f"{x(size)},{y(time)}" for size, time in points)}" fill="none" '
                     f'{style}/><path d="M{WIDTH - RIGHT + 16} {row}h30" {style}/>'
                     f'<text x="{WIDTH - RIGHT + 52}" y="{row + 4}">{name}</text>')
        parts += [f'<circle cx="{x(size)}" cy="{y(time)}" r="3" fill="{COLOURS[number // 2]}"/>'
                  for size, time in points]
    return "\n".join([*parts, "</svg>\n"])
