extends RefCounted
## Gives a Tendril creature the static shapes that are near it, tile maps included.

enum Shape { CAPSULE, FLOOR, LINE, POLYGON }

const MOST_SHAPES := 512
const FRICTION := 0.3

var _query := PhysicsShapeQueryParameters2D.new()
var _circle := CircleShape2D.new()
var _runtime: Object
var _handle := 0
var _room := 0 # edges
var _share := 1.0 # of the radius, within which they fit


func _init() -> void:
	_query.shape = _circle


## Where there are too many, as among small tiles, it takes the nearest.
func gather(node: Node2D, runtime: Object, handle: int, radius: float, mask: int) -> void:
	_runtime = runtime
	_handle = handle
	_query.transform = Transform2D(0.0, node.global_position)
	_query.collision_mask = mask
	_share = minf(_share * 1.005, 1.0)
	while not _fits_within(node, radius * _share) and _share > 0.1:
		_share *= 0.85


func _fits_within(node: Node2D, radius: float) -> bool:
	_runtime.clear_colliders(_handle)
	_room = 512
	_circle.radius = radius
	var hits := node.get_world_2d().direct_space_state.intersect_shape(_query, MOST_SHAPES)
	# The order of colliders matters a little, so it must not change from one frame to the next.
	hits.sort_custom(func(a, b): return [a.rid.get_id(), a.shape] < [b.rid.get_id(), b.shape])
	for hit in hits:
		var body = hit.collider
		var is_static := PhysicsServer2D.body_get_mode(hit.rid) == PhysicsServer2D.BODY_MODE_STATIC
		if (is_static or body is StaticBody2D) and not (body is Node and node.is_ancestor_of(body)):
			_add_shape(hit.rid, hit.shape)
	return _room >= 0 and hits.size() < MOST_SHAPES


func _add_shape(body: RID, index: int) -> void:
	var shape := PhysicsServer2D.body_get_shape(body, index)
	var data = PhysicsServer2D.shape_get_data(shape)
	var place: Transform2D = PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_TRANSFORM)
	var velocity: Vector2 = PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_LINEAR_VELOCITY)
	place *= PhysicsServer2D.body_get_shape_transform(body, index)
	var add := func(kind: Shape, points: PackedVector2Array, radius := 0.0) -> void:
		_room -= points.size()
		if _room >= 0:
			_runtime.add_collider(_handle, kind, place * points, radius * place.x.length(), FRICTION, velocity.x, velocity.y)
	match PhysicsServer2D.shape_get_type(shape):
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
			var here := place.affine_inverse() * _query.transform.origin
			for first in range(0, data.size() - 1, 2):
				var nearest := Geometry2D.get_closest_point_to_segment(here, data[first], data[first + 1])
				if (place * nearest).distance_to(_query.transform.origin) < _circle.radius:
					add.call(Shape.LINE, [data[first], data[first + 1]])
