"""The solution as a path on the graph of all positions."""

from hanoi.solver.graph import MAX_GRAPH_DISCS
from hanoi.solver.steps import Step
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import GAP, HAIR, PROJECTOR_TEXT
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets.position_graph import draw_graph, shortest_path


def draw(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    outer = step.outer
    if outer.discs > MAX_GRAPH_DISCS:
        words = tr("graph.too_large", n=3**outer.discs, limit=MAX_GRAPH_DISCS)
        canvas.text(
            words, box.inset(GAP), PROJECTOR_TEXT, canvas.theme.muted, align="centre", wrap=True
        )
        return
    note, area = box.cut_bottom(48, HAIR)
    words = tr("graph.note", n=3**outer.discs)
    canvas.text(words, note, PROJECTOR_TEXT, canvas.theme.muted, align="centre", wrap=True)
    draw_graph(canvas, area, outer.discs, shortest_path(outer)[: step.moves_done + 1])
