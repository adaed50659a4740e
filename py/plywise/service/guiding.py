"""The guided review."""

from plywise.notation import Side
from plywise.review import Review
from plywise.review.guide import GuidedReview, guide
from plywise.service.calls import Context, call


@call
async def guided_review(context: Context, review: Review, side: Side, ply: int | None = None) -> GuidedReview:
    return guide(review, side, ply)
