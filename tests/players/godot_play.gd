# godot3-runner --path PROJECT -s godot_play.gd, with jobs.json in the project.
# The jobs are those of gltf_play.mjs, with `file` a scene, and `sprites` a SpriteFrames beside it. Each leaves
# joints.json, facts.json, and for each of `frames` a PNG of the skin and one of the sprite.
extends SceneTree

var textures := []  # keeps them in the resource cache
var viewport := Viewport.new()  # the window itself has no alpha
var markers := []


func _initialize() -> void:
	viewport.usage = Viewport.USAGE_2D
	viewport.transparent_bg = true
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(viewport)
	play_all()


func play_all() -> void:
	yield(self, "idle_frame")
	var file := File.new()
	file.open("res://jobs.json", File.READ)
	for job in parse_json(file.get_as_text()):
		yield(play(job), "completed")
	quit()


func play(job: Dictionary) -> void:
	viewport.size = Vector2(job.size, job.size)
	var scene: Node2D = load_with_textures(job.file).instance()
	# The scene is in pixels at the export's scale, with its origin at the world's.
	viewport.canvas_transform.origin = viewport.size / 2 - Vector2(job.centre[0], -job.centre[1]) * job.scale
	viewport.add_child(scene)
	var player: AnimationPlayer = scene.get_node("AnimationPlayer")
	var animation := player.get_animation(job.clip)
	var facts := {"loop": animation.loop, "speed": animation.get_meta("speed"), "markers": markers_of(scene, player, job)}
	animation.loop = false  # or its end would show its start
	var joints := []
	for frame in range(int(round(animation.length * job.fps)) + 1):
		player.seek(frame / job.fps, true)
		joints.append({})
		note_bones(scene, joints.back(), job.scale)
		if float(frame) in job.frames:
			yield(shoot("%s/%d.png" % [job.out, frame]), "completed")
	scene.free()

	var sprite := AnimatedSprite.new()
	sprite.frames = load_with_textures(job.sprites)
	sprite.animation = job.clip
	viewport.canvas_transform.origin = viewport.size / 2
	viewport.add_child(sprite)
	facts["sprites"] = sprite.frames.get_frame_count(job.clip)
	for frame in job.frames:
		sprite.frame = int(frame)
		yield(shoot("%s/sprite%d.png" % [job.out, frame]), "completed")
	sprite.free()
	save(job.out + "/joints.json", joints)
	save(job.out + "/facts.json", facts)


# Plays the clip through, and returns the markers that the scene signals.
func markers_of(scene: Node, player: AnimationPlayer, job: Dictionary) -> Array:
	markers = []
	scene.connect("marker", self, "note_marker")
	player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	player.method_call_mode = AnimationPlayer.ANIMATION_METHOD_CALL_IMMEDIATE
	player.play(job.clip)
	for _step in range(99):
		player.advance(player.current_animation_length / 100)
	scene.disconnect("marker", self, "note_marker")
	return markers


func note_marker(name: String) -> void:
	markers.append(name)


func note_bones(node: Node, bones: Dictionary, scale: float) -> void:
	if node is Bone2D:
		bones[node.name] = [node.global_position.x / scale, -node.global_position.y / scale, 0]
	for child in node.get_children():
		note_bones(child, bones, scale)


func shoot(path: String) -> void:
	yield(self, "idle_frame")
	yield(VisualServer, "frame_post_draw")
	viewport.get_texture().get_data().save_png(path)


func save(path: String, value) -> void:
	var file := File.new()
	file.open(path, File.WRITE)
	file.store_string(to_json(value))
	file.close()


# Only the editor imports PNG files, so they are put into the cache here.
func load_with_textures(path: String) -> Resource:
	for dependency in ResourceLoader.get_dependencies(path):
		var picture: String = dependency if "://" in dependency else path.get_base_dir().plus_file(dependency)
		var image := Image.new()
		image.load(ProjectSettings.globalize_path(picture))
		var texture := ImageTexture.new()
		texture.create_from_image(image, Texture.FLAG_FILTER | Texture.FLAG_MIPMAPS)
		texture.take_over_path(picture)
		textures.append(texture)
	return load(path)
