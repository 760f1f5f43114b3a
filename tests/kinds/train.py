#!/usr/bin/env python3
"""Trains the network that guesses a picture's kind and front, and writes resources/guessing/kind_weights.bin.

    train.py TENDRIL_THUMBNAILS FOLDER...

Each folder holds pictures and a labels.json, which gives each picture's `kind`, and any `view` and `front`. A third
of what it learns from is drawn by silhouettes.py. It needs PyTorch and Pillow, and takes about ten minutes on one core.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import silhouettes
import torch
from torch import Tensor, nn
from torch.nn import functional

KINDS = [draw.__name__ for draw in silhouettes.KINDS]
CHANNELS = [2, 16, 32, 48, 48]
SIDE = 64
STEPS = 22_000
REAL, DRAWN = 44, 20  # pictures in each step

ANY_WAY_UP = ["serpent", "swimmer"]  # so is whatever is seen from above

# Thumbnails; their kinds; 1 for each that faces right, -1 for left, and 0 for neither or unknown; and whether each may
# be painted any way up.
Samples = tuple[Tensor, Tensor, Tensor, Tensor]


def read_pictures(program: str, folders: list[str]) -> Samples:
    labels = {
        str(Path(folder) / name): label
        for folder in folders
        for name, label in json.loads((Path(folder) / "labels.json").read_text()).items()
    }
    printed = subprocess.run([program, *labels], check=True, stdout=subprocess.PIPE, text=True).stdout
    return (
        torch.tensor(np.loadtxt(printed.splitlines(), np.float32)).reshape(-1, 2, SIDE, SIDE),
        torch.tensor([KINDS.index(label["kind"]) for label in labels.values()]),
        torch.tensor([{0: 1, 180: -1}.get(e.get("front"), 0) * (e.get("view") != "front") for e in labels.values()]),
        torch.tensor([label["kind"] in ANY_WAY_UP or label.get("view") == "top" for label in labels.values()]),
    )


def draw_pictures(count: int) -> Samples:
    kinds = torch.arange(count) % len(KINDS)
    masks, facings = zip(*(silhouettes.draw(int(kind), SIDE) for kind in kinds), strict=True)
    covers = torch.tensor(np.array(masks), dtype=torch.float32) / 255
    may_turn = torch.tensor([KINDS[kind] in ANY_WAY_UP for kind in kinds])
    return torch.stack([covers, torch.zeros_like(covers)], 1), kinds, torch.tensor(facings), may_turn


def varied(pictures: Tensor, mirrors: Tensor, spun: Tensor) -> Tensor:
    """Each is stretched, turned and warped; some are thickened, pixelated or lose their edges; and all are halved."""
    count = len(pictures)

    def about(most: float) -> Tensor:
        return (torch.rand(count) * 2 - 1) * most

    turn, across, down = about(0.17) + spun * about(torch.pi), about(0.2).exp(), about(0.2).exp()
    least = torch.minimum(across, down) / (1 + 0.15 * spun * (2 * turn).sin().abs())  # room for the corners
    across, down = across / least * (1 + about(0.04)) * mirrors, down / least * (1 + about(0.04))
    cos, sin = turn.cos(), turn.sin()
    terms = [across * cos, about(0.1) - across * sin, about(0.04), down * sin, down * cos, about(0.04)]
    grid = functional.affine_grid(torch.stack(terms, 1).reshape(-1, 2, 3), list(pictures.shape), False)
    warp = functional.interpolate(torch.randn(count, 2, 5, 5) * 0.035, size=SIDE, mode="bilinear")
    pictures = functional.grid_sample(pictures, grid + warp.permute(0, 2, 3, 1), align_corners=False)
    pictures[:, 1] *= ((torch.rand(count) > 0.3) * (1 + about(0.4)))[:, None, None]
    blurred = functional.avg_pool2d(pictures[::3, :1], 5, 1, 2)
    pictures[::3, :1] = (blurred > torch.rand(len(blurred), 1, 1, 1) * 0.4 + 0.1).float()
    coarse = functional.interpolate(pictures[1::4], size=random.randint(12, 32), mode="area")
    coarse[:, 0] = (coarse[:, 0] > 0.35).float()
    pictures[1::4] = functional.interpolate(coarse, size=SIDE)
    return functional.avg_pool2d(pictures, 2)


def train(real: Samples, drawn: Samples) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in zip(CHANNELS, CHANNELS[1:], strict=False):
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1), nn.BatchNorm2d(outputs), nn.ReLU(), nn.MaxPool2d(2)]
    network = nn.Sequential(*layers, nn.Flatten(), nn.Dropout(0.25), nn.Linear(4 * CHANNELS[-1], len(KINDS) + 1))
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=STEPS)
    chances = torch.bincount(real[1])[real[1]].float().rsqrt()  # a rare kind is shown more often
    for _ in range(STEPS):
        some, others = torch.multinomial(chances, REAL, True), torch.randint(len(drawn[1]), (DRAWN,))
        batch = (torch.cat([a[some], b[others]]) for a, b in zip(real, drawn, strict=True))
        pictures, kinds, facings, may_turn = batch
        spun = may_turn & (torch.rand(len(kinds)) < 0.35)
        facings = facings * ~spun
        mirrors = torch.randint(2, (len(kinds),)) * 2 - 1
        answers = network(varied(pictures, mirrors, spun))
        wrong_way = functional.softplus(-answers[:, -1] * facings * mirrors) * facings.abs()
        loss = functional.cross_entropy(answers[:, :-1], kinds, label_smoothing=0.1) + 0.7 * wrong_way.mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return network.eval()


def weights_of(network: nn.Sequential) -> bytes:
    """As kind_network.cpp reads them: the channel counts fastest among a layer's inputs."""
    layers = [nn.utils.fuse_conv_bn_eval(network[at], network[at + 1]) for at in range(0, len(network) - 3, 4)]
    tables = []
    for layer, channels in zip([*layers, network[-1]], CHANNELS, strict=True):
        weights = layer.weight.reshape(len(layer.bias), channels, -1).permute(2, 1, 0)
        tables += [weights.flatten(), layer.bias]
    return torch.cat(tables).detach().numpy().astype("<f4").tobytes()


if __name__ == "__main__":
    random.seed(0)
    torch.manual_seed(0)
    trained = train(read_pictures(sys.argv[1], sys.argv[2:]), draw_pictures(27_000))
    (Path(__file__).parents[2] / "resources/guessing/kind_weights.bin").write_bytes(weights_of(trained))
