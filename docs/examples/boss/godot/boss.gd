extends Node2D

@export var player: CharacterBody2D
var health := 12
var turn := 0

func _ready() -> void:
	$Timer.timeout.connect(attack)
	$Kraken.struck.connect(func(body, _part, place, _speed): body.hurt(place); $Kraken.hit_stop(0.08))
	$Kraken.caught.connect(func(_body): get_tree().create_timer(0.7).timeout.connect($Kraken.throw.bind(Vector2(200, 300))))

func _process(_delta: float) -> void:
	if $Kraken.get_held() == null and $Timer.time_left < 1.2:
		$Kraken.goal = Vector2(player.position.x + 210 * signf($Kraken.position.x - player.position.x), minf(player.position.y - 60, 430))

func attack() -> void:
	turn += 1
	if health > 0 and turn % 3 == 0: $Kraken.seize(player)
	elif health > 0: $Kraken.play_at("heavy_attack" if turn % 3 == 2 and health > 6 else "attack", player)

func take_hit(place: Vector2, radius: float, push: Vector2) -> void:
	var hit: Dictionary = $Kraken.hit_test(place, radius)
	if hit.is_empty() or health == 0: return
	health -= 1
	$Kraken.flash_part(hit.part)
	$Kraken.impulse(hit.part, hit.along, push)
	if health == 6: $Kraken.sever("Long arm", 0.3)
	if health == 0: $Kraken.play("death")
