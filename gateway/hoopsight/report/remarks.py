"""What the report says about a player's shots as a whole, and what it cannot say."""

from math import inf

from hoopsight.analytics.body.feedback import LEAST_HEIGHT_PX
from hoopsight.analytics.body.practice import KEY_MEASURES, LEAST_SHOTS, Practice, compare
from hoopsight.results.form import Form

VIEWS = {
    "3d": "in 3D",
    "side": "from the side",
    "oblique": "at a slant",
    "front": "from the front or back",
}
LOOSE = 1.5  # times a measure's slack


def patterns(practice: Practice, height_m: float | None) -> list[str]:
    """Consistency, and makes against misses."""
    if (practice.forms[practice.best].height_px or inf) < LEAST_HEIGHT_PX:
        return []
    spreads = [
        spread
        for spread in practice.spreads
        if spread.measure in KEY_MEASURES and 2 * spread.shots >= len(practice.alike)
    ]
    ranked = sorted((s.deviation / s.measure.slack, s) for s in spreads if s.deviation is not None)
    if not ranked:
        return [f"Consistency needs {LEAST_SHOTS} measured shots from one view. Ten are better."]
    said = []
    for (looseness, spread), lead in ((ranked[0], "Most"), (ranked[-1], "Least")):
        if looseness <= 1 if lead == "Most" else looseness >= LOOSE:
            amount = spread.measure.show(spread.deviation or 0, height_m)
            said.append(
                f"{lead} repeatable: {spread.measure.label.lower()}, ± {amount}"
                f" over {spread.shots} shots."
            )
    outcomes = [practice.outcomes[shot] for shot in practice.alike]
    made, missed = outcomes.count("made"), outcomes.count("missed")
    contrasts = [
        f"{s.measure.label} is {s.measure.show(s.made or 0, height_m)} on your makes and"
        f" {s.measure.show(s.missed or 0, height_m)} on your misses: unlikely to be chance."
        for s in spreads
        if s.telling
    ]
    if not contrasts and min(made, missed) >= LEAST_SHOTS:
        contrasts = [f"Your {made} makes and {missed} misses differ by no more than chance would."]
    elif not contrasts and made + missed:
        contrasts = [f"{made} made and {missed} missed are too few to tell what separates them."]
    return said + contrasts


def contrast(form: Form, reference: Form, height_m: float | None) -> list[str]:
    """One shot against the reference."""
    if (found := compare(form, reference)) is None:
        return [f"The reference was filmed {VIEWS[reference.view]}, so its angles do not compare."]
    said = [
        f"{measure.label}: {measure.show(own, height_m)},"
        f" against {measure.show(other, height_m)} in the reference."
        for measure, own, other in found.differences[:3]
    ]
    if apart := ", ".join(f"{joint} {deg:.0f}°" for joint, deg in found.apart_deg.items()):
        said.append(f"Mean distance from the reference's curves: {apart}.")
    return said


def limits(practice: Practice, slow_motion: float, height_m: float | None) -> list[str]:
    forms = [practice.forms[shot] for shot in practice.alike]
    usual, said = practice.forms[practice.best], []
    if paces := sorted(form.pace for form in forms if form.pace):
        pace = paces[len(paces) // 2]
        speed = f"{pace:.1f} times faster" if pace > 1 else f"{1 / pace:.1f} times slower"
        said.append(
            f"The ball falls as if the video played about {speed} than life, so times and speeds"
            f" are left out. For those, analyse it with --slow-motion {slow_motion / pace:.2g},"
            " or the exact factor if you know it."
        )
    if usual.on_the_move:
        said.append("Shots on the run are measured, but not judged as a jump shot would be.")
    elif usual.view in ("oblique", "front"):
        said.append(
            f"Seen {VIEWS[usual.view]}, joints look straighter than they are, so most are not"
            " judged. Film square on to your shooting side, with the whole body in the picture."
        )
    elif usual.height_px and usual.height_px < LEAST_HEIGHT_PX:
        said.append(
            f"At {usual.height_px:.0f} pixels tall, angles are too rough to judge. Film closer."
        )
    if usual.view in ("side", "oblique"):
        other = "left" if usual.hand == "right" else "right"
        said.append(
            f"The {usual.hand} arm was measured. If you shoot with the {other}, film from that"
            " side: the near arm hides the far one."
        )
    if left_out := len(practice.forms) - len(forms):
        said.append(
            f"Left out of the totals, for another view or arm or a running start: {left_out}"
            f" of {len(practice.forms)} shots."
        )
    if not height_m:
        said.append(
            "One camera gives no scale, so lengths are shares of your own height."
            " For centimetres, run hoopsight form on this folder with --height."
        )
    return said
