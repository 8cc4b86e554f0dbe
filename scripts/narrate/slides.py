"""Draws a slide as SVG, with text that can still be read when the video is 340 px wide."""

from html import escape

from .narration import Row, Slide

WIDTH, HEIGHT = 854, 480
MARGIN = 36
ROW_WIDTH = WIDTH - 2 * MARGIN


def draw_slide(slide: Slide, shown: int, colour: str) -> str:
    tops = [102 + 70 * index for index in range(len(slide.rows))]
    rows = [draw_row(row, tops[index], colour, index == shown - 1) for index, row in enumerate(slide.rows[:shown])]
    rows += [f'<rect {box_at(top)} fill="#f1ead8"/>\n' for top in tops[shown:]]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}"'
        ' font-family="Noto Sans, sans-serif" font-size="35" fill="#221f2b">\n'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fbf6ea"/><rect width="{WIDTH}" height="86" fill="{colour}"/>\n'
        f'<text x="{MARGIN}" y="58" font-size="42" font-weight="700" fill="#fff">{escape(slide.title)}</text>\n'
        f"{''.join(rows)}</svg>\n"
    )


def box_at(top: int) -> str:
    return f'x="{MARGIN}" y="{top}" width="{ROW_WIDTH}" height="62" rx="12"'


def draw_row(row: Row, top: int, colour: str, is_newest: bool) -> str:
    edge = f'stroke="{colour}" stroke-width="3"' if is_newest else 'stroke="#d8d0bd" stroke-width="2"'
    left, width = MARGIN + 20, ROW_WIDTH - 40
    # The bar lies under the words, since an edge that runs through a word makes it harder to read.
    baseline = top + (37 if row.bar else 43)
    return (
        f'<rect {box_at(top)} fill="#fff" {edge}/>'
        f'<rect x="{left}" y="{top + 48}" width="{round(width * row.bar)}" height="8" rx="4" fill="{colour}"/>\n'
        f'<text x="{left}" y="{baseline}">{escape(row.label)}</text>'
        f'<text x="{left + width}" y="{baseline}" text-anchor="end" font-weight="700">{escape(row.value)}</text>\n'
    )
