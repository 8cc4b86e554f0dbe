// swift-format-ignore-file
// Generated from PersonalFit.swift by scripts/calls. Run `make format`.

extension FitReadiness {
    var json: JSON {
        var object = JSONObject()
        object.put("tests", self.tests)
        object.put("needed", self.needed)
        return object.json
    }
}

extension FitView {
    var json: JSON {
        var object = JSONObject()
        object.put("parameters", self.parameters)
        object.put("tests", self.tests)
        object.put("remembered", self.remembered)
        object.put("before", self.before)
        object.put("after", self.after)
        object.put("gain", self.gain)
        return object.json
    }
}

extension FitView.Forecast {
    var json: JSON {
        var object = JSONObject()
        object.put("expected", self.expected)
        object.put("waits", self.waits)
        return object.json
    }
}
