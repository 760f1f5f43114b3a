"""Plays Lottie in lottie-web and rlottie, and SVG in Chromium, and compares them with the frames export."""
import json

from PIL import Image

from players.rlottie_play import rlottie_frames
from players.scenes import HERE, SHOWN_FRAMES, SIZE, SceneTest, difference, keys


class VectorTest(SceneTest):
    def fading_scene(self):
        """A plain head that fades, and a mirrored chain with a tiled picture that grows from nothing."""
        scene = self.scene("classic", "fading")
        stripes = Image.new("RGB", (64, 32), "gold")
        stripes.paste("navy", (0, 0, 32, 12))
        stripes.save(self.folder / "stripes.png")
        self.run_tendril("set", scene.project, "Classic/Tentacle.image=stripes.png", "Classic/Tentacle.imageFit=tile",
                         "Classic/Tentacle.mirror=true", "Classic.length=2", "Classic.width=2")
        project = json.loads(scene.project.read_text())
        creature = project["creatures"][0]
        project["takes"][0]["keys"] = [keys(creature["id"], "opacity", 0.4, 1, 0.7, 1.2),
                                       keys(creature["parts"][0]["id"], "width", 0, 0.8, 0.8, 1.2)]
        scene.project.write_text(json.dumps(project))
        return self.with_references(scene)

    def test_every_player_draws_the_frames(self):
        scenes = [*self.preset_scenes(), self.awkward_scene(), self.squashed_scene(), self.painted_scene(),
                  self.fading_scene()]
        jobs = [scene.job(self.export(scene, name, f"clip.{extension}", *scene.camera), name)
                for scene in scenes for name, extension in (("lottie", "json"), ("svg", "svg"))]
        self.play(["node", HERE / "vector_play.mjs"], jobs)
        for scene in scenes:
            drawn = rlottie_frames(scene.folder / "clip.json", SHOWN_FRAMES, SIZE)
            self.check_below(scene, "vector", lottie_web=(self.worst(scene, "lottie"), 0.05),
                             rlottie=(max(difference(scene.picture(frame), shown) for frame, shown in drawn), 0.05),
                             svg=(self.worst(scene, "svg"), 0.05))
