"""The ready routes. Each leaves a tenth of its class spare, and ends on the same two slides."""

from svm_ui.course.outline import END, LIMITS, stops


def _route(**pages: str) -> list[str]:
    own = [f"{page}.{part}" for page, parts in pages.items() for part in parts.split()]
    return [*own, LIMITS, END]


# The length of each one's class in minutes, and its stops.
ROUTES = {
    "50": (
        50,
        _route(
            idea="lines street best",
            margin="scale primal recap",
            soft_margin="cost",
            kernel_trick="lift",
            kernels="compare circles recap",
        ),
    ),
    "100": (
        100,
        _route(
            idea="problem lines street best",
            hyperplane="distance",
            margin="scale primal recap",
            example="halfway scale margin",
            dual="sum complementarity",
            soft_margin="slack cost recap",
            kernel_trick="lift product",
            kernels="compare similarity circles process recap",
            multiclass="methods",
            myths="scale",
        ),
    ),
    "linear": (
        100,
        _route(
            idea="problem lines street best recap",
            hyperplane="line distance",
            margin="scale scale.proof primal hulls recap",
            example="exercise halfway scale margin new",
            dual="fine multiplier lagrange sum complementarity sparsity recap",
            soft_margin="slack cost recap",
        ),
    ),
    "kernels": (
        100,
        _route(
            soft_margin="cost bundle",
            kernel_trick="lift product product.proof size recap",
            kernels="compare similarity bumps circles process recap",
            multiclass="methods recap",
            myths="probability scale time gamma svc predictors recap",
            training="choose",
            rare_classes="accuracy weight recap",
        ),
    ),
}


def ready_routes(lang: str) -> list[tuple[str, list[str]]]:
    """By name, and last the whole course."""
    whole = [*(stop.id for stop in stops(lang)), LIMITS, END]
    return [*((name, ids) for name, (_, ids) in ROUTES.items()), ("all", whole)]
