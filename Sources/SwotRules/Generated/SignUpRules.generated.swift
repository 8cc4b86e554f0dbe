// swift-format-ignore-file
// Generated from SignUpRules.swift by scripts/calls. Run `make format`.

extension PasswordCheck {
    public var json: JSON {
        var object = JSONObject()
        object.put("digit", self.hasDigit)
        object.put("capital", self.hasCapital)
        object.put("symbol", self.hasSymbol)
        object.put("eight", self.hasEight)
        object.put("fifteen", self.hasFifteen)
        object.put("good", self.isGood)
        return object.json
    }
}
