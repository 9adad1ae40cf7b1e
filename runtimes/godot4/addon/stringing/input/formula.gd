@tool
extends RefCounted
## Works out a recipe's arithmetic, such as "floor(width / 2) + 1". The text is never run as code.

const Ids = preload("ids.gd")

const _TAKES = {"min": 2, "max": 2, "floor": 1, "ceil": 1, "round": 1, "abs": 1}

static var _token := RegEx.create_from_string(
	r"(*UCP)(?i)((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?)|([\p{L}_][\p{L}\p{N}_]*)|\S"
)

## Why a value could not be worked out. It stays until the caller clears it.
var fault := ""

var _parameters: Dictionary
var _known: Dictionary[String, float] = {}
var _text: String
var _tokens: Array[RegExMatch]
var _next: int


func _init(parameters: Dictionary) -> void:
	_parameters = parameters


## Returns a number, or the result of a formula. That is 0 if there is a [member fault].
func evaluate(amount: Variant) -> float:
	if amount is not String:
		return amount
	if _known.has(amount):
		return _known[amount]
	_text = amount
	_tokens = _token.search_all(_text)
	_next = 0
	var result := _sum()
	if _next < _tokens.size():
		_unexpected("an operator")
	if not is_finite(result):
		_fail("the result is not a finite number")
	if fault:
		return 0.0
	_known[amount] = result
	return result


func _fail(cause: String) -> float:
	if fault.is_empty():
		fault = 'in "%s", %s' % [_text, cause]
	return 0.0


func _unexpected(wanted: String) -> float:
	var found := '"%s"' % _tokens[_next].get_string() if _next < _tokens.size() else "the end"
	return _fail("expected %s but found %s" % [wanted, found])


func _take(token: String) -> bool:
	var is_next := _next < _tokens.size() and _tokens[_next].get_string() == token
	_next += int(is_next)
	return is_next


func _sum() -> float:
	var value := _product()
	while true:
		if _take("+"):
			value += _product()
		elif _take("-"):
			value -= _product()
		else:
			break
	return value


func _product() -> float:
	var value := _factor()
	while true:
		if _take("*"):
			value *= _factor()
		elif _take("/"):
			value /= _factor()
		else:
			break
	return value


func _factor() -> float:
	if _take("-"):
		return -_factor()
	if _take("+"):
		return _factor()
	if _take("("):
		var value := _sum()
		return value if _take(")") else _unexpected('")"')
	var number := _tokens[_next].get_string(1) if _next < _tokens.size() else ""
	var name := _tokens[_next].get_string(2) if _next < _tokens.size() else ""
	if number.is_empty() and name.is_empty():
		return _unexpected("a number or a parameter")
	_next += 1
	if number:
		return number.to_float()
	if _take("("):
		return _apply(name)
	if _parameters.has(name):
		return _parameters[name]
	return _fail('there is no parameter "%s"%s' % [name, Ids.did_you_mean(name, _parameters.keys())])


func _apply(name: String) -> float:
	if not _TAKES.has(name):
		return _fail('there is no function "%s"%s' % [name, Ids.did_you_mean(name, _TAKES.keys())])
	var values: Array[float] = [_sum()]
	while _take(","):
		values.append(_sum())
	if not _take(")"):
		return _unexpected('")"')
	if values.size() != _TAKES[name]:
		return _fail("%s takes %s" % [name, "one value" if _TAKES[name] == 1 else "two values"])
	match name:
		"min":
			return minf(values[0], values[1])
		"max":
			return maxf(values[0], values[1])
		"floor":
			return floorf(values[0] + 1e-9)
		"ceil":
			return ceilf(values[0] - 1e-9)
		"round":
			# The editor rounds a half up, where roundf() rounds it away from zero.
			return floorf(values[0] + 0.5)
	return absf(values[0])
