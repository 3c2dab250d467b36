"""The joints of a pose. Left and right are the person's own."""


def _both_sides(*parts: str) -> tuple[str, ...]:
    return tuple(f"{side}_{part}" for part in parts for side in ("left", "right"))


COCO_JOINTS = (
    "nose",
    *_both_sides("eye", "ear", "shoulder", "elbow", "wrist", "hip", "knee", "ankle"),
)
JOINTS = (*COCO_JOINTS, *_both_sides("heel", "toe", "index", "pinky", "thumb"), "neck", "head")
JOINT = {name: index for index, name in enumerate(JOINTS)}

_OTHER_SIDE = {"left": "right", "right": "left"}
MIRRORED = tuple(JOINT["_".join(_OTHER_SIDE.get(w, w) for w in n.split("_"))] for n in JOINTS)


def _bones(*pairs: tuple[str, str]) -> tuple[tuple[int, int], ...]:
    return tuple(
        (JOINT[start], JOINT[end])
        for first, second in pairs
        for start, end in zip(_both_sides(first), _both_sides(second), strict=True)
    )


LIMBS = _bones(("shoulder", "elbow"), ("elbow", "wrist"), ("hip", "knee"), ("knee", "ankle"))
BONES = (
    *LIMBS,
    *_bones(("shoulder", "hip"), ("ankle", "heel"), ("heel", "toe"), ("wrist", "index")),
    (JOINT["left_shoulder"], JOINT["right_shoulder"]),
    (JOINT["left_hip"], JOINT["right_hip"]),
    (JOINT["neck"], JOINT["head"]),
)
