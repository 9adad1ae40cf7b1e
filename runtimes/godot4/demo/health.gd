extends ProgressBar
## The player's health.

## Emitted when there is none left.
signal emptied


func _init() -> void:
	position = Vector2(16, 96)
	size = Vector2(220, 27)
	show_percentage = false
	var fill := StyleBoxFlat.new()
	fill.bg_color = Color("e5533d")
	fill.set_corner_radius_all(3)
	add_theme_stylebox_override(&"fill", fill)
	refill()


## Takes some away, out of 100.
func hurt(amount: float) -> void:
	value -= amount
	if value <= 0.0:
		emptied.emit()


## Gives it all back.
func refill() -> void:
	value = max_value
