"""Plain sentences about one shot or several, each tied to a measured number.

The limits are coaches' rules of thumb, widened by what the measurement may be off by. A value
between a fault's limit and a merit's gets no sentence.
"""

from collections.abc import Sequence
from math import inf
from statistics import median
from typing import NamedTuple

from hoopsight.results.form import Advice, Form

MOST_FAULTS, MOST_SENTENCES = 3, 4
LEAST_HEIGHT_PX = 100  # on a smaller player, a pixel turns a joint by several degrees


class Rule(NamedTuple):
    measure: str
    low: float
    high: float
    good: bool
    text: str


# fmt: off
RULES = (
    Rule("release_angle_deg", -inf, 42, False,
         "The ball leaves at {value:.0f}°, which is flat. Push up more than out, towards 50°."),
    Rule("elbow_at_finish_deg", -inf, 148, False,
         "Your elbow stops at {value:.0f}°. Finish with the arm long, past 160°."),
    Rule("knee_at_dip_deg", 142, inf, False,
         "Your knees bend only to {value:.0f}°. Sink to about 120° and let the legs work."),
    Rule("elbow_at_set_deg", 115, inf, False,
         "Your elbow is already open to {value:.0f}° at the set point. Start nearer 90°."),
    Rule("elbow_at_set_deg", -inf, 45, False,
         "Your elbow folds to {value:.0f}° at the set point. Give the ball more room, nearer 80°."),
    Rule("lean_deg", -inf, -12, False,
         "You lean back {size:.0f}° at the release. Keep the shoulders over the hips."),
    Rule("lean_deg", 15, inf, False,
         "You lean forward {size:.0f}° at the release. Stay tall."),
    Rule("drift", 0.25, inf, False,
         "You land {size:.0%} of your height ahead of your take-off. Jump up more than forward."),
    Rule("drift", -inf, -0.12, False,
         "You land {size:.0%} of your height behind your take-off. Jump straight up."),
    Rule("hold_s", -inf, 0.25, False,
         "Your hand drops {value:.2f} s after the release. Hold the finish for half a second."),
    Rule("release_angle_deg", 46, 60, True, "The ball leaves at {value:.0f}°: a good arc."),
    Rule("elbow_at_finish_deg", 158, inf, True, "Your arm finishes long, at {value:.0f}°."),
    Rule("knee_at_dip_deg", 90, 130, True, "You load your legs: the knees bend to {value:.0f}°."),
    Rule("hold_s", 0.45, inf, True, "You hold your follow-through for {value:.1f} s."),
    Rule("elbow_at_set_deg", 65, 100, True, "Your elbow sets at a sound {value:.0f}°."),
)
# fmt: on


def advise(forms: Sequence[Form]) -> list[Advice]:
    """About the middle value of each measure: faults first, the weightiest leading."""
    found = []
    for rule in RULES:
        values = [getattr(form, rule.measure) for form in forms if _judges(rule, form)]
        if len(values) * 2 < len(forms) or not values:
            continue
        if rule.low <= (value := median(values)) <= rule.high:
            text = rule.text.format(value=value, size=abs(value))
            if len(values) > 1:
                alike = sum(rule.low <= other <= rule.high for other in values)
                text += f" ({alike} of {len(values)} shots)"
            found.append(Advice(measure=rule.measure, value=value, good=rule.good, text=text))
    faults = [advice for advice in found if not advice.good][:MOST_FAULTS]
    return [*faults, *(advice for advice in found if advice.good)][:MOST_SENTENCES]


def _judges(rule: Rule, form: Form) -> bool:
    if form.on_the_move or getattr(form, rule.measure) is None:
        return False
    if rule.measure == "hold_s":
        return True
    # A slanting view makes a knee look straighter, so one that looks well bent is.
    square_on = form.view in ("side", "3d") or (rule.measure == "knee_at_dip_deg" and rule.good)
    return square_on and (form.height_px or inf) >= LEAST_HEIGHT_PX
