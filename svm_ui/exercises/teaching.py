"""Which step of the course teaches each kind of problem, and each typical mistake."""

from svm_ui.course.outline import stops
from svm_ui.menu import FURTHER
from svm_ui.view.form import TeachingStep

# In the order to practise them: the step for each line of the problem. The last serves any further lines.
STEPS_OF_KIND = {
    "distance": ("hyperplane.distance",),
    "widen": ("idea.best",),
    "scale": ("margin.scale",),
    "solve": ("example.lines", "example.margin", "example.new"),
    "lagrangian": ("dual.lagrange",),
    "support": ("dual.complementarity",),
    "alpha": ("dual.sum",),
    "prune": ("dual.sparsity",),
    "slack": ("soft_margin.slack",),
    "kernel": ("kernel_trick.product",) * 3 + ("kernels.similarity",),
    "rules": ("kernel_trick.build",),
    "decision": ("kernels.bumps",),
    "overfit": ("kernels.circles",),
    "multiclass": ("multiclass.methods",),
    "smo": ("training.pair",),
    "subgradient": ("training.subgradient",),
    "losses": ("compare.losses",),
    "confusion": ("rare_classes.accuracy",),
    "tube": ("regression.tube",),
}
# The diagnoses that have one step, whatever the problem. Any other goes by its line.
DIAGNOSES_OF_STEP = {
    "idea.street": ("tilted",),
    "hyperplane.line": ("other_side",),
    "hyperplane.distance": ("f_for_distance", "signed_f_for_distance", "negative_distance", "b_in_norm"),
    "margin.scale": ("scale", "half_margin", "norm_for_margin", "unscaled_margin"),
    "margin.sign": ("b_sign", "b_subtracted"),
    "example.lines": ("nearest_points", "edge_points"),
    "example.halfway": ("parallel", "flipped", "only_b"),
    "example.margin": ("vertical_gap", "horizontal_gap"),
    "dual.sum": (
        "alpha_negative",
        "alpha_unbalanced",
        "alpha_other_w",
        "w_no_label",
        "dual_no_half",
        "dual_plus",
    ),
    "dual.fine": ("lagrangian_sign",),
    "dual.complementarity": ("alpha_off_margin", "touching_is_not_enough"),
    "soft_margin.slack": ("negative_slack", "no_label", "slack_from_boundary", "slack_is_not_error"),
    "compare.outside": ("all_pull",),
    "regression.weights": ("beta_sign", "beta_size"),
}
_STEP_OF_DIAGNOSIS = {name: step for step, names in DIAGNOSES_OF_STEP.items() for name in names}
# Slips that no step is about.
_UNTAUGHT = ("rough", "no_percent")

OPTIONAL = tuple(kind for kind, (step, *_) in STEPS_OF_KIND.items() if step.split(".")[0] in FURTHER)
REQUIRED = tuple(kind for kind in STEPS_OF_KIND if kind not in OPTIONAL)


def step_for(kind: str, lang: str, line: int = 0, diagnosis: str | None = None) -> TeachingStep | None:
    """None where no step is known to teach it, or its lesson cannot be opened."""
    if diagnosis in _UNTAUGHT:
        return None
    usual = STEPS_OF_KIND.get(kind, ("",))
    wanted = _STEP_OF_DIAGNOSIS.get(diagnosis or "", usual[min(line, len(usual) - 1)])
    return next(
        (TeachingStep(one.page, one.part, one.title) for one in stops(lang) if one.id == wanted), None
    )
