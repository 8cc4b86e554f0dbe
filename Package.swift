// swift-tools-version: 6.2
import PackageDescription

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

let package = Package(
    name: "Swot",
    products: [
        .library(name: "SwotRules", targets: ["SwotRules"])
    ],
    targets: [
        .target(name: "SwotRules", swiftSettings: strict),
        .testTarget(name: "SwotRulesTests", dependencies: ["SwotRules"]),
    ]
)
