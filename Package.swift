// swift-tools-version: 6.2
import PackageDescription

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

let package = Package(
    name: "Swot",
    products: [
        .executable(name: "swot", targets: ["swot"]),
        .library(name: "SwotRules", targets: ["SwotRules"]),
    ],
    targets: [
        .systemLibrary(name: "CMarkdown", pkgConfig: "libcmark-gfm"),
        .systemLibrary(name: "CMicroHTTP", pkgConfig: "libmicrohttpd"),
        .systemLibrary(name: "CPostgres", pkgConfig: "libpq"),
        .systemLibrary(name: "CSodium", pkgConfig: "libsodium"),
        .systemLibrary(name: "CSQLite", pkgConfig: "sqlite3"),
        .systemLibrary(name: "CZip", pkgConfig: "libzip"),
        .systemLibrary(name: "CZlib", pkgConfig: "zlib"),
        .systemLibrary(name: "CCurl", pkgConfig: "libcurl"),
        .systemLibrary(name: "COpenSSL", pkgConfig: "libcrypto"),
        .systemLibrary(name: "CGD"),
        .systemLibrary(name: "CQREncode", pkgConfig: "libqrencode"),
        .systemLibrary(name: "CZstd", pkgConfig: "libzstd"),
        .systemLibrary(name: "CExpat", pkgConfig: "expat"),
        .systemLibrary(name: "CGumbo", pkgConfig: "gumbo"),
        .systemLibrary(name: "CICal"),
        .systemLibrary(name: "CZinnia"),
        .systemLibrary(name: "CUnicode", pkgConfig: "libutf8proc"),
        .systemLibrary(name: "CCharset", pkgConfig: "uchardet"),
        .systemLibrary(name: "CMalloc"),
        .target(name: "CBundle"),

        // Sources/SwotWasm is not here: scripts/build-wasm compiles it with Embedded Swift.
        .target(
            name: "SwotRules", dependencies: ["CUnicode"],
            swiftSettings: strict + [.enableExperimentalFeature("Extern")],
            linkerSettings: [.linkedLibrary("m")]),
        .target(
            name: "SwotFormats",
            dependencies: [
                "SwotRules", "CMarkdown", "CZip", "CZstd", "CExpat", "CSQLite", "CGumbo", "CICal", "COpenSSL",
                "CCharset",
            ],
            swiftSettings: strict),
        .target(name: "SwotHTTP", dependencies: ["SwotRules", "CMicroHTTP", "CZlib"], swiftSettings: strict),
        .target(name: "SwotStore", dependencies: ["SwotRules", "CSQLite", "CPostgres"], swiftSettings: strict),
        .target(
            name: "SwotServer",
            dependencies: [
                "SwotFormats", "SwotHTTP", "SwotStore", "CSodium", "CBundle", "CCurl", "COpenSSL", "CGD", "CQREncode",
                "CZinnia", "CMalloc",
            ],
            path: "Sources",
            exclude: [
                "CCharset", "CQREncode", "CExpat", "CPostgres", "CMarkdown", "CZstd", "CSQLite", "swot", "CGD",
                "SwotStore", "CCurl", "CZinnia", "SwotFormats", "SwotRules", "CSodium", "CGumbo", "CMalloc", "CUnicode",
                "CMicroHTTP", "COpenSSL", "SwotHTTP", "CZip", "SwotWasm", "CBundle", "CICal", "CZlib",
            ], sources: ["SwotCore", "Areas", "SwotServer"],
            swiftSettings: strict),
        .executableTarget(name: "swot", dependencies: ["SwotServer"], swiftSettings: strict),

        .executableTarget(
            name: "rules-pipe", dependencies: ["SwotRules"], path: "Tests/RulesPipe", exclude: ["rules.txt"]),
        .testTarget(name: "SwotFormatsTests", dependencies: ["SwotFormats"]),
        .testTarget(name: "SwotRulesTests", dependencies: ["SwotRules"]),
        .testTarget(name: "SwotServerTests", dependencies: ["SwotServer"]),
    ]
)
