"""Word2vec against a frozen output matrix, the compass. gensim cannot freeze that matrix; this loop does."""

from collections.abc import Sequence

import numpy as np
import torch
from gensim.models import Word2Vec
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag

POSITIONS_PER_STEP = 512
# All positions of a step share their negative samples, which turns most of the work into one product.
SHARED_NEGATIVES = 64
# The updates of a step are added at once, so a word that fills it would overshoot without a cap.
MOST_UPDATES_PER_STEP = 24


def train_on_compass(whole: Word2Vec, passages: Sequence[Sequence[str]], seed: int) -> NDArray[np.float32]:
    """A new input matrix, with a row for each word of `whole`, whose settings and output matrix it uses."""
    random = torch.Generator().manual_seed(seed)
    compass = torch.from_numpy(whole.syn1neg)
    index = whole.wv.key_to_index
    known = [np.array([index[word] for word in words if word in index], np.int64) for words in passages]
    text = torch.from_numpy(np.concatenate(known))
    passage_of = torch.arange(len(known)).repeat_interleave(torch.tensor([len(ids) for ids in known]))
    counts = torch.bincount(text, minlength=len(index)).double()
    noise = (counts**whole.ns_exponent).cumsum(0)
    rarity = whole.sample * len(text) / counts
    kept_share = (rarity.sqrt() + rarity).float()  # word2vec's subsampling of frequent words

    inputs = torch.zeros_like(compass)
    for epoch in range(whole.epochs):
        kept = torch.rand(len(text), generator=random) < kept_share[text]
        words, passage = text[kept], passage_of[kept]
        order = torch.randperm(len(words), generator=random)
        for start in range(0, len(order), POSITIONS_PER_STEP):
            centres = order[start : start + POSITIONS_PER_STEP]
            around, inside = _windows(centres, passage, whole.window, random)
            centre_side = (words[centres, None], inside.any(1, keepdim=True).float())
            window_side = (words[around], inside.float())
            given, predicted = (centre_side, window_side) if whole.sg else (window_side, centre_side)
            draws = torch.rand(SHARED_NEGATIVES, generator=random, dtype=torch.double) * noise[-1]
            negatives = compass[torch.searchsorted(noise, draws)]
            rate = whole.alpha * (1 - (epoch + start / len(order)) / whole.epochs)
            _step(inputs, *given, compass, *predicted, negatives, whole.negative, rate)
    return inputs.numpy()


def _windows(centres: Tensor, passage: Tensor, window: int, random: torch.Generator) -> tuple[Tensor, Tensor]:
    """The positions around each centre, and which of them lie in its passage and its random reach."""
    offsets = torch.cat([torch.arange(-window, 0), torch.arange(1, window + 1)])
    wanted = centres[:, None] + offsets
    around = wanted.clamp(0, len(passage) - 1)
    reach = torch.randint(1, window + 1, (len(centres), 1), generator=random)
    return around, (around == wanted) & (passage[around] == passage[centres, None]) & (offsets.abs() <= reach)


def _step(
    inputs: Tensor,
    given: Tensor,
    given_mask: Tensor,
    compass: Tensor,
    predicted: Tensor,
    predicted_mask: Tensor,
    negatives: Tensor,
    negatives_per_word: int,
    rate: float,
) -> None:
    """Move the `given` words of each row towards its `predicted` words and away from the `negatives`."""
    shares = given_mask / given_mask.sum(1, keepdim=True).clamp(min=1)
    hidden = embedding_bag(given, inputs, mode="sum", per_sample_weights=shares)
    scores = (torch.embedding(compass, predicted) * hidden[:, None]).sum(2)
    pull = embedding_bag(
        predicted, compass, mode="sum", per_sample_weights=(-scores).sigmoid() * predicted_mask
    )
    pairs = predicted_mask.sum(1, keepdim=True)
    push = (hidden @ negatives.T).sigmoid() @ negatives * (pairs * negatives_per_word / len(negatives))
    rows, columns = given_mask.nonzero(as_tuple=True)
    moved = given[rows, columns]
    updates = torch.bincount(moved, weights=pairs[rows, 0])[moved]
    damping = (MOST_UPDATES_PER_STEP / updates).clamp(max=1)
    inputs.index_add_(0, moved, (pull - push).index_select(0, rows) * (rate * damping[:, None]))
