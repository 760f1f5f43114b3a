@tool
extends Node2D
## A Tendril creature, simulated live and drawn in one draw call.
##
## Places are global. A child Node2D that has the name of one of its parts follows that part.
## A call that fails changes nothing, and says why in the debugger.

signal marker(name: String)
signal take_ended(take: String)
signal footfall(leg: String, place: Vector2)
signal contact(chain: String, place: Vector2, speed: float)

enum Steering {
	POINTER, ## It chases the mouse or a touch.
	TARGET, ## It chases the target node, or else [member goal].
	AXES, ## By [member axes], which the four ui actions add to.
	NODE, ## You move this node, or its parent. In the other modes it moves this node, and is carried along if you do.
	TAKE, ## Along the take's own path.
}
enum Ending { AS_AUTHORED, FADE_OUT, HOLD, REPEAT }
enum Shape { CAPSULE, FLOOR, LINE, POLYGON }
enum _List { TAKES, PROPERTIES, SOCKETS, TARGETS, GRABS }

const _Shapes := preload("tendril_shapes.gd")
const _FLASH := preload("tendril_flash.gdshader")

## Creatures of one rig in one physics space share it.
static var _runtimes := {}

@export var steering := Steering.POINTER:
	set(value):
		var changes_path := (steering == Steering.TAKE) != (value == Steering.TAKE)
		steering = value
		if changes_path and not take.is_empty():
			take = take
@export var target: Node2D
## With Node steering: it faces the way that it goes, and not the way that the node is turned.
@export var face_travel := true
@export var running := false
## Plays on layer 0 from the start.
@export var take := "":
	set(value):
		take = value
		if _handle != 0 and take.is_empty():
			stop()
		elif _handle != 0:
			play(take, 0.1, 0.25, 0, Ending.AS_AUTHORED, steering == Steering.TAKE and not Engine.is_editor_hint())
@export_range(0.0, 4.0, 0.01, "or_greater") var speed_scale := 1.0
## Advances in physics frames, for a parent that moves in those.
@export var in_physics := false
## It is solid to the other Tendril creatures whose mask has one of these layers.
@export_flags_2d_physics var collision_layer := 0:
	set(value):
		collision_layer = value
		_call("set_layers", [collision_layer, collision_mask])
## The static shapes and the Tendril creatures on these layers are solid to it.
@export_flags_2d_physics var collision_mask := 1:
	set(value):
		collision_mask = value
		_call("set_layers", [collision_layer, collision_mask])
## Shows the floors, grounds and other scenery of its project, and collides with them.
@export var own_scenery := false:
	set(value):
		own_scenery = value
		reset()
@export_group("Rig")
@export var rig: Resource:
	set(value):
		_unload()
		rig = value
		if is_inside_tree():
			_load()
@export var atlas: Texture2D
@export_range(1.0, 1000.0, 1.0, "or_greater") var pixels_per_unit := 100.0

## It stays where it is while this is not finite.
var goal := Vector2.INF
var axes := Vector2.ZERO

var _runtime: Object
var _handle := 0
var _left_at := Vector2.ZERO # where this node was when the creature was last there
var _info: PackedFloat64Array
var _sockets := {} # indices, by the names that a child may have
var _space: RID
var _shapes: _Shapes
var _flash := ShaderMaterial.new()
var _revision := -1
var _uvs: PackedVector2Array
var _colors: PackedColorArray
var _indices: PackedInt32Array


## It takes the place of the take on its layer. With [param steers], its path moves the creature.
func play(name: String, fade_in := 0.1, fade_out := 0.25, layer := 0, ending := Ending.AS_AUTHORED, steers := false) -> void:
	_call_on(_List.TAKES, name, "play", [fade_in, fade_out, layer, ending, steers])


func stop(layer := 0, fade_out := 0.25) -> void:
	_call("stop", [layer, fade_out])


## A property that can be keyed, such as "Arm.stiffness", "limp" or "flash": a number or a Color.
func set_property(name: String, value: Variant) -> void:
	if value is Color:
		_call_on(_List.PROPERTIES, name, "set_color", [value.to_rgba32()])
	else:
		_call_on(_List.PROPERTIES, name, "set_number", [value])


## A colour comes as the number that Color.hex() takes.
func get_property(name: String) -> Variant:
	return _call_on(_List.PROPERTIES, name, "get_number")


## Degrees from the chain's axis, from root to tip. Its poseWeight says how firmly it is held.
func set_pose(chain: String, degrees: PackedFloat64Array) -> void:
	_call_on(_List.SOCKETS, chain, "set_pose", [degrees])


func move_target(name: String, place: Vector2) -> void:
	_call_on(_List.TARGETS, name, "move_target", [place.x, place.y])


func free_target(name: String) -> void:
	_call_on(_List.TARGETS, name, "free_target")


func grab(name: String, holding := true) -> void:
	_call_on(_List.GRABS, name, "grab", [holding])


func flip() -> void:
	_call("flip")


## All of it goes there as it is, and nothing whips.
func teleport(place: Vector2) -> void:
	global_position = place
	_left_at = global_position
	_call("teleport", [place.x, place.y])


## At rest where the node is, with its authored properties.
func reset() -> void:
	if _handle == 0:
		return
	var size := _global_size()
	var home := Vector2(_info[1], _info[2]) * size
	_runtime.reset(_handle, home.x, home.y, _heading(), size.x, size.y, 0.0, own_scenery)
	_runtime.shift(_handle, global_position.x - home.x, global_position.y - home.y)
	_left_at = global_position
	take = take


## Adds a collider that is no physics shape to the world of all Tendril creatures, and gives its id. A capsule has one
## or two points, and a floor a point on it and one straight out from there. A line or a polygon with [param one_way]
## is solid only to what comes from that direction. It lasts until it is removed, or the last creature is freed.
func add_collider(shape: Shape, points: PackedVector2Array, radius := 0.0, friction := 0.3, layers := 1, one_way := Vector2.ZERO) -> int:
	var id = _call_world("add_world_collider", [shape, points, radius, friction, 0.0, 0.0, layers, one_way.x, one_way.y])
	return 0 if id == null else id


## [param change] turns and moves its points as they were added. [param spin] is in radians a second.
func move_collider(id: int, change: Transform2D, velocity := Vector2.ZERO, spin := 0.0) -> void:
	_call_world("move_world_collider",
		[id, change.origin.x, change.origin.y, rad_to_deg(change.get_rotation()), velocity.x, velocity.y, rad_to_deg(spin)])


func remove_collider(id: int) -> void:
	_call_world("remove_world_collider", [id])


## The first collider that the ray enters, of those added and the static shapes near any creature: its collider,
## position, normal and distance. It is empty for none.
func cast_ray(from: Vector2, to: Vector2, layers := 0xffffffff) -> Dictionary:
	return _hit_of(_call_world("cast_ray", [from.x, from.y, to.x, to.y, layers]))


## The same, for the nearest place on any of them. From inside, its distance is below 0.
func find_nearest(place: Vector2, within: float, layers := 0xffffffff) -> Dictionary:
	return _hit_of(_call_world("find_nearest", [place.x, place.y, within, layers]))


func get_socket(name: String) -> Transform2D:
	return _transform_of(_call_on(_List.SOCKETS, name, "get_socket"))


func get_takes() -> PackedStringArray:
	return _names(_List.TAKES)


## For save games and rollback.
func save() -> PackedByteArray:
	return _call("save")


func restore(snapshot: PackedByteArray) -> void:
	if _call("restore", [snapshot]):
		_follow_head()


## It does this by itself in every frame, unless its processing is turned off.
func advance(seconds: float) -> void:
	if _handle == 0:
		return
	var size := _global_size()
	if is_zero_approx(size.x) or is_zero_approx(size.y):
		return
	var is_placed := steering == Steering.NODE or Engine.is_editor_hint()
	_runtime.set_scale(_handle, size.x, size.y)
	_runtime.run(_handle, running)
	if is_placed and face_travel and not Engine.is_editor_hint():
		_runtime.place_facing_travel(_handle, global_position.x, global_position.y)
	elif is_placed:
		_runtime.place(_handle, global_position.x, global_position.y, _heading())
	else:
		_runtime.shift(_handle, global_position.x - _left_at.x, global_position.y - _left_at.y)
		_steer()
	_runtime.advance(_handle, seconds)
	if not is_placed:
		_follow_head()
	_left_at = global_position
	for child in get_children():
		if child is Node2D and _sockets.has(child.name):
			var socket := _transform_of(_runtime.get_socket(_handle, _sockets[child.name]))
			child.global_transform = socket.scaled_local(size.abs() / pixels_per_unit)
	queue_redraw()
	_emit_events()


func _init() -> void:
	_flash.shader = _FLASH
	# After whatever moves it.
	process_priority = 100
	process_physics_priority = 100


func _enter_tree() -> void:
	if _handle != 0 and _space != get_world_2d().space:
		_unload()
	if _handle == 0:
		_load()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _handle != 0:
		_runtime.destroy(_handle)


func _process(delta: float) -> void:
	if not in_physics or Engine.is_editor_hint():
		advance(delta * speed_scale)


func _physics_process(delta: float) -> void:
	if _handle == 0 or Engine.is_editor_hint():
		return
	if collision_mask != 0:
		_shapes.gather(self, (1.5 * _info[4] + 1.0) * absf(_global_size().x))
	if in_physics:
		advance(delta * speed_scale)


func _draw() -> void:
	if _handle == 0 or atlas == null:
		return
	var mesh: PackedFloat64Array = _runtime.get_mesh(_handle)
	if _revision != int(mesh[6]):
		_revision = int(mesh[6])
		_uvs = _runtime.mesh_uvs()
		_colors = _runtime.mesh_colors()
		_indices = _runtime.mesh_indices()
		_flash.set_shader_parameter("flash", Vector4(mesh[2], mesh[3], mesh[4], mesh[5]))
		_flash.set_shader_parameter("first_flashed", int(mesh[7]))
	if material == null:
		RenderingServer.canvas_item_set_material(get_canvas_item(), _flash.get_rid())
	if _indices.is_empty() or is_zero_approx(global_transform.determinant()):
		return
	var to_local := global_transform.affine_inverse() * Transform2D(0.0, Vector2(mesh[0], mesh[1]))
	RenderingServer.canvas_item_add_triangle_array(
		get_canvas_item(), _indices, to_local * _runtime.mesh_positions(), _colors, _uvs, [], [], atlas.get_rid())


func _validate_property(property: Dictionary) -> void:
	if property.name == "take":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(get_takes())


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _handle != 0 else ["It has no rig, or the extension is not built for this platform."]


func _load() -> void:
	if rig == null:
		return
	if not ClassDB.class_exists("TendrilRuntime"): # in a project that the editor has not yet looked through
		GDExtensionManager.load_extension(get_script().resource_path.get_base_dir().path_join("tendril.gdextension"))
	var bytes: PackedByteArray = rig.get_meta("bytes", PackedByteArray())
	_space = get_world_2d().space
	var key := [_space, bytes.slice(0, 32)] # its header, with a checksum
	_runtime = _runtimes[key].get_ref() if _runtimes.has(key) else null
	if _runtime == null:
		_runtime = ClassDB.instantiate("TendrilRuntime")
		if _runtime == null:
			return
		_runtime.join(_space.get_id())
		if not _runtime.load_rig(bytes):
			return
		_runtimes[key] = weakref(_runtime)
	_shapes = _Shapes.of_space(_space, _Shapes)
	_info = _runtime.get_rig_info()
	_handle = _runtime.create()
	_call("set_layers", [collision_layer, collision_mask])
	_revision = -1
	var names := _names(_List.SOCKETS)
	for index in range(names.size() - 1, -1, -1):
		_sockets[StringName(names[index].get_file().validate_node_name())] = index
	reset()


func _unload() -> void:
	_call("destroy")
	_handle = 0
	_sockets.clear()


func _steer() -> void:
	if steering == Steering.AXES or steering == Steering.TAKE:
		var push := axes + Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
		var weight := 1.0 if steering == Steering.AXES else 0.0
		_runtime.steer_by_axes(_handle, push.x * weight, push.y * weight)
		return
	var place := get_global_mouse_position() if steering == Steering.POINTER else goal
	if steering == Steering.TARGET and is_instance_valid(target):
		place = target.global_position
	if place.is_finite():
		_runtime.steer_toward(_handle, place.x, place.y)
	else:
		_runtime.steer_by_axes(_handle, 0.0, 0.0)


## A walker's head goes up and down with the ground.
func _follow_head() -> void:
	var place: PackedFloat64Array = _runtime.get_place(_handle)
	global_position = Vector2(place[0], _runtime.get_socket(_handle, 0)[1] if _info[5] else place[1])
	_left_at = global_position


func _emit_events() -> void:
	# A handler may free this node or advance it, so they are all read first.
	var events := []
	for index in _runtime.count_events(_handle):
		events.append([_runtime.get_event(_handle, index), _runtime.get_event_name(_handle, index)])
	for each in events:
		var place := Vector2(each[0][1], each[0][2])
		match int(each[0][0]):
			0: marker.emit(each[1])
			1: take_ended.emit(each[1])
			2: footfall.emit(each[1].get_file(), place)
			3: contact.emit(each[1].get_file(), place, each[0][3])


## Pixels for each unit, with a mirror image's sign on x.
func _global_size() -> Vector2:
	var basis := global_transform
	return Vector2(basis.x.length() * signf(basis.determinant()), -basis.y.length()) * pixels_per_unit


func _heading() -> float:
	return rad_to_deg(global_transform.basis_xform(Vector2.from_angle(deg_to_rad(-_info[3]))).angle())


func _transform_of(numbers: Variant) -> Transform2D:
	if not numbers is PackedFloat64Array:
		return global_transform
	return Transform2D(deg_to_rad(numbers[2]), Vector2(1.0, -numbers[3]), 0.0, Vector2(numbers[0], numbers[1]))


func _hit_of(numbers: Variant) -> Dictionary:
	if not numbers is PackedFloat64Array:
		return {}
	return {"collider": int(numbers[0]), "position": Vector2(numbers[1], numbers[2]),
		"normal": Vector2(numbers[3], numbers[4]), "distance": numbers[5]}


func _names(list: _List) -> PackedStringArray:
	var names := PackedStringArray()
	for index in _runtime.count(list) if _handle != 0 else 0:
		names.append(_runtime.get_listed(list, index))
	return names


func _call(method: String, arguments := []) -> Variant:
	return _runtime.callv(method, [_handle] + arguments) if _handle != 0 else null


func _call_world(method: String, arguments: Array) -> Variant:
	return _runtime.callv(method, arguments) if _handle != 0 else null


func _call_on(list: _List, name: String, method: String, arguments := []) -> Variant:
	var index = _runtime.find(list, name) if _handle != 0 else null
	return null if index == null else _call(method, [index] + arguments)
