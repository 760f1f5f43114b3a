extends RefCounted
## Keeps the static shapes of one physics space, tile maps included, in the world that its Tendril creatures share.
##
## The physics server lists shapes only by place, so they are looked for in square cells round the creatures. Each is
## added once, and stays until no cell that a creature wants has it.

enum Shape { CAPSULE, FLOOR, LINE, POLYGON }

const FRICTION := 0.3
const MOST_SHAPES := 2048 # that the physics server finds at once
## A cell waits a frame longer between two looks for each this many shapes, so that small tiles cost no more than large.
const SHAPES_IN_A_FRAME := 64
const LONGEST_WAIT := 10 # frames


class Cell:
	var keys := [] # of its shapes
	var wanted_in := 0 # these two are physics frames
	var due_in := 0


class Known:
	var body: RID
	var index := 0
	var holder: Object
	var looks := [] # all that it must be added again for
	var added_at: Transform2D
	var motion := []
	var ids := []
	var cells := 0


static var _by_space := {}

var _runtime: Object = ClassDB.instantiate("TendrilRuntime")
var _query := PhysicsShapeQueryParameters2D.new()
var _cells := {} # by their x, y and size
var _known := {} # by their body and index
var _movers := {} # the same, of those that are followed in every frame
var _frame := -1


## `script` is this one, which has no name of its own.
static func of_space(space: RID, script: Script) -> RefCounted:
	var shapes: RefCounted = _by_space[space].get_ref() if _by_space.has(space) else null
	if shapes == null:
		shapes = script.new(space)
		_by_space[space] = weakref(shapes)
	return shapes


func _init(space: RID) -> void:
	_runtime.join(space.get_id())
	_query.shape = RectangleShape2D.new()


## In each physics frame, for each creature.
func gather(node: Node2D, radius: float) -> void:
	if _frame != Engine.get_physics_frames():
		_start_frame()
	var size := nearest_po2(maxi(ceili(radius / 4.0), 1))
	var first := Vector2i(((node.global_position - Vector2(radius, radius)) / size).floor())
	var last := Vector2i(((node.global_position + Vector2(radius, radius)) / size).floor())
	for x in range(first.x, last.x + 1):
		for y in range(first.y, last.y + 1):
			var place := Vector3i(x, y, size)
			var cell: Cell = _cells.get(place)
			if cell == null:
				cell = Cell.new()
				_cells[place] = cell
			cell.wanted_in = _frame
			if cell.due_in <= _frame:
				_look_in(cell, place, node)


func _start_frame() -> void:
	for place in _cells.keys():
		if _cells[place].wanted_in < _frame - LONGEST_WAIT:
			_release(_cells[place].keys)
			_cells.erase(place)
	_frame = Engine.get_physics_frames()
	for known in _movers.values():
		if is_instance_valid(known.holder) and known.index < PhysicsServer2D.body_get_shape_count(known.body):
			_update(known)


func _look_in(cell: Cell, place: Vector3i, node: Node2D) -> void:
	_query.shape.size = Vector2(place.z, place.z)
	_query.transform = Transform2D(0.0, (Vector2(place.x, place.y) + Vector2(0.5, 0.5)) * place.z)
	var before := cell.keys
	cell.keys = []
	for hit in node.get_world_2d().direct_space_state.intersect_shape(_query, MOST_SHAPES):
		var key := [hit.rid, hit.shape]
		var known: Known = _known.get(key)
		if known == null:
			if not _is_scenery(hit, node.get_script()):
				continue
			known = Known.new()
			known.body = hit.rid
			known.index = hit.shape
			known.holder = hit.collider
			_known[key] = known
		known.cells += 1
		cell.keys.append(key)
		_update(known)
	_release(before)
	@warning_ignore("integer_division")
	cell.due_in = _frame + mini(1 + cell.keys.size() / SHAPES_IN_A_FRAME, LONGEST_WAIT)


## What a creature carries is none.
func _is_scenery(hit: Dictionary, creature_script: Script) -> bool:
	var above := hit.collider as Node
	while above != null:
		if is_instance_of(above, creature_script):
			return false
		above = above.get_parent()
	return hit.collider is StaticBody2D or PhysicsServer2D.body_get_mode(hit.rid) == PhysicsServer2D.BODY_MODE_STATIC


func _release(keys: Array) -> void:
	for key in keys:
		_known[key].cells -= 1
		if _known[key].cells == 0:
			_remove(_known[key])
			_known.erase(key)
			_movers.erase(key)


func _remove(known: Known) -> void:
	for id in known.ids:
		_runtime.remove_world_collider(id)
	known.ids = []


func _update(known: Known) -> void:
	var body := known.body
	var shape := PhysicsServer2D.body_get_shape(body, known.index)
	var body_place: Transform2D = PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_TRANSFORM)
	var place := body_place * PhysicsServer2D.body_get_shape_transform(body, known.index)
	var is_one_way: bool = known.holder is CollisionObject2D and \
		known.holder.is_shape_owner_one_way_collision_enabled(known.holder.shape_find_owner(known.index))
	var looks := [PhysicsServer2D.shape_get_type(shape), PhysicsServer2D.shape_get_data(shape),
		PhysicsServer2D.body_get_collision_layer(body), is_one_way, place.get_scale().snapped(Vector2(1e-4, 1e-4))]
	if looks != known.looks:
		_remove(known)
		known.looks = looks
		known.added_at = place
		known.motion = [place, Vector2.ZERO, 0.0]
		_add(known, looks[0], looks[1], looks[2], -place.y if is_one_way else Vector2.ZERO)
	var velocity: Vector2 = PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_LINEAR_VELOCITY)
	var spin: float = PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_ANGULAR_VELOCITY)
	if [place, velocity, spin] == known.motion:
		return
	known.motion = [place, velocity, spin]
	if known.holder is CollisionObject2D: # which keeps its body for as long as it lives, as a tile map does not
		_movers[[body, known.index]] = known
	var change := place * known.added_at.affine_inverse()
	velocity -= (change.origin - body_place.origin).orthogonal() * spin
	for id in known.ids:
		_runtime.move_world_collider(id, change.origin.x, change.origin.y, rad_to_deg(change.get_rotation()),
			velocity.x, velocity.y, rad_to_deg(spin))


func _add(known: Known, type: int, data: Variant, layers: int, one_way: Vector2) -> void:
	var place := known.added_at
	var add := func(kind: Shape, points: PackedVector2Array, radius := 0.0) -> void:
		var side := one_way if kind >= Shape.LINE else Vector2.ZERO
		var id = _runtime.add_world_collider(
			kind, place * points, radius * place.x.length(), FRICTION, 0.0, 0.0, layers, side.x, side.y)
		if id != null:
			known.ids.append(id)
	match type:
		PhysicsServer2D.SHAPE_CIRCLE:
			add.call(Shape.CAPSULE, [Vector2.ZERO], data)
		PhysicsServer2D.SHAPE_CAPSULE:
			var radius := minf(data.x, data.y)
			var half := Vector2(0.0, maxf(data.x, data.y) / 2.0 - radius)
			add.call(Shape.CAPSULE, [-half, half], radius)
		PhysicsServer2D.SHAPE_RECTANGLE:
			add.call(Shape.POLYGON, [-data, Vector2(data.x, -data.y), data, Vector2(-data.x, data.y)])
		PhysicsServer2D.SHAPE_CONVEX_POLYGON:
			if data.size() >= 3:
				add.call(Shape.POLYGON, data)
		PhysicsServer2D.SHAPE_SEGMENT:
			add.call(Shape.LINE, [data.position, data.size])
		PhysicsServer2D.SHAPE_WORLD_BOUNDARY:
			add.call(Shape.FLOOR, [data[0] * data[1], data[0] * (data[1] + 100.0)])
		PhysicsServer2D.SHAPE_CONCAVE_POLYGON:
			for first in range(0, data.size() - 1, 2):
				add.call(Shape.LINE, [data[first], data[first + 1]])
