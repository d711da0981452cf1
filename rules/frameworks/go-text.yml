framework: go-text
language: go
documentation: https://pkg.go.dev/std
sanitizers:
  number: { name: ["int{,8,16,32,64}", "uint{,16,32,64}", "float{32,64}", bool, len, cap] }
  parse-number: { name: "strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}" }
  format-number: { name: "strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}" }
  cast-number: { name: "github.com/spf13/cast.{ToInt*,ToUint*,ToFloat*,ToBool*}" }
  time: { name: "time.{Time,Duration,Parse,ParseInLocation,ParseDuration,Unix}" }
  uuid:
    name: "github.com/{google/uuid,gofrs/uuid*}.{UUID,Parse,MustParse,FromString,FromStringOrNil,NewSHA1,NewMD5}"
  hash:
    name:
      [
        "crypto/{md5,sha1,sha256,sha512,hmac}.**.Sum*",
        "hash/**.{Sum*,Checksum*}",
        golang.org/x/crypto/bcrypt.*,
      ]
  hex: { name: encoding/hex.EncodeToString }
  base64: { name: "encoding/{base64,base32}.*.EncodeToString" }
  count: { name: ["strings.Count", "unicode/utf8.RuneCount*"] }
  setting: { name: "os.{Getenv,LookupEnv}" }
  quote-regex: { name: regexp.QuoteMeta, for: nosql }
  # These give an error or a count. What they read goes into an argument.
  outcome:
    name: &filling
      - "{encoding/json,encoding/xml,gopkg.in/yaml.*}.{Unmarshal,NewDecoder.Decode,Decoder.Decode}"
      - "{fmt.Fprint*,io.Copy*,io.WriteString,bytes.Buffer.ReadFrom}"
  # It escapes `<`, `>` and `&`.
  json: { name: "encoding/json.{Marshal,MarshalIndent}", for: html }
guards:
  contains:
    name: ["{strings,bytes}.{Contains,ContainsRune}", "{slices,golang.org/x/exp/slices}.Contains"]
    test: contains
    against: 1
  contains-item: { name: github.com/samber/lo.Contains, test: contains, against: 1 }
  index:
    name: ["{strings,bytes}.{Index,IndexByte,IndexRune,LastIndex}", slices.Index]
    test: index
    against: 1
  prefix: { name: "{strings,bytes}.HasPrefix", test: prefix, against: 1 }
  equals: { name: ["{strings,bytes}.EqualFold", bytes.Equal], test: equals, against: 1 }
  match: { name: "regexp.{MatchString,Match}", test: matches, value: 1, against: 0 }
  compiled-match:
    name: ["regexp.*.{MatchString,Match,Find*}", "*.MatchString"]
    test: matches
    against: receiver
  parses:
    name:
      [
        "strconv.{Atoi,ParseInt,ParseUint,ParseFloat}",
        "github.com/google/uuid.{Parse,Validate}",
        encoding/hex.DecodeString,
      ]
    passes: "false"
  harmless: { name: [len, "strings.HasSuffix", unicode/utf8.ValidString, "errors.{Is,As}"], test: harmless }
  outcome: { name: *filling, test: harmless }
steps:
  conversion: { name: [string, any, byte, rune] }
  copy: { name: "{strings,bytes}.{ToLower,ToUpper,ToTitle,Title,Clone,ToValidUTF8,Trim*,Repeat}", from: 0 }
  quote: { name: strconv.Quote }
  cast-text: { name: "github.com/spf13/cast.ToString*" }
  split: { name: "{strings,bytes}.{Split*,Fields*,Cut*}", does: part, from: 0 }
  join: { name: "{strings,bytes}.Join", does: join, from: 0 }
  replace-all: { name: "{strings,bytes}.ReplaceAll", does: replace, from: [0, 2], key: 1 }
  replace-every:
    name: "{strings,bytes}.Replace"
    if: { argument: 3, is: -1 }
    does: replace
    from: [0, 2]
    key: 1
  replace-some: { name: "{strings,bytes}.Replace", unless: { argument: 3, is: -1 }, from: [0, 2] }
  replace-matches: { name: "regexp.*.ReplaceAll*", does: replace, from: [0, 1], key: receiver }
  regex: { name: "regexp.{MustCompile,Compile}", does: regex }
  format: { name: "fmt.{Sprintf,Errorf}", does: format }
  print: { name: "fmt.{Sprint,Sprintln}", does: concat }
  keys: { name: [range.keys, maps.Keys], does: keys, from: 0 }
  items: { name: ["slices.{Clone,Compact,Collect,Sorted,Concat}", "maps.{Clone,Values}"] }
  write: { name: ["{strings.Builder,bytes.Buffer,bytes.NewBuffer*}.Write*"], does: append, from: 0 }
  write-to: { name: ["fmt.{Fprint,Fprintln}", io.WriteString], does: append, into: 0, from: 1 }
  write-formatted: { name: fmt.Fprintf, does: format, into: 0, key: 1 }
  written: { name: "{strings.Builder,bytes.Buffer,bytes.NewBuffer*}.{String,Bytes}", from: receiver }
  reader:
    name:
      [
        "{strings,bytes,bufio}.NewReader",
        "bytes.NewBuffer*",
        bufio.NewScanner,
        "io.{LimitReader,NopCloser,TeeReader}",
      ]
    does: wrap
    from: 0
  read-all: { name: "{io,io/ioutil}.ReadAll" }
  read-line: { name: "bufio.*.{Text,Bytes,ReadString,ReadBytes,ReadLine}", from: receiver }
  read-into: { name: "io.{Copy,CopyN}", does: fill, into: 0, from: 1 }
  read-from: { name: bytes.Buffer.ReadFrom, does: fill, from: 0 }
  decode-text:
    name: ["encoding/{base64,base32}.*.DecodeString", encoding/hex.DecodeString]
    does: decode
    from: 0
  unescape: { name: [html.UnescapeString, strconv.Unquote], does: decode }
  decoder: { name: "{encoding/json,encoding/xml,gopkg.in/yaml.*}.NewDecoder", does: wrap }
  decode:
    name: "{encoding/json,encoding/xml,gopkg.in/yaml.*}.{NewDecoder,Decoder}.Decode"
    does: fill
    into: 0
    from: receiver
  unmarshal: { name: "{encoding/json,encoding/xml,gopkg.in/yaml.*}.Unmarshal", does: fill, into: 1, from: 0 }
  exit: { name: [panic, os.Exit, "log.{Fatal*,Panic*}", runtime.Goexit], does: exit }
