framework: mongodb
language: [javascript, typescript]
documentation: https://www.mongodb.com/docs/drivers/node/current/crud/query/
# An object in a value's place is read as operators, such as `{ $ne: null }`.
sinks:
  filter:
    name: "{mongodb,mongoose}.**.{find,findOne*,findAndModify,update{,One,Many},delete{One,Many},remove,replaceOne,count{,Documents},exists}"
    kind: nosql
    reads: contents
    except: &compared [$eq, $ne, $in, $nin, $gt, $gte, $lt, $lte, $search]
  filter-by-name:
    name:
      [
        "*.{findOne,findOneAnd*,updateOne,deleteOne,replaceOne,countDocuments}",
        "*.{collection,*Collection}.{find,update*,delete*,remove}",
      ]
    kind: nosql
    reads: contents
    except: *compared
    # These keys are an SQL mapper's, as is a call on a query that is being built.
    unless:
      - { argument: 0, key: where }
      - { argument: 0, key: include }
      - { argument: 0, key: relations }
      - {
          argument: receiver,
          type: ["**.{query,$query,$relatedQuery}", "**.{query,$query,$relatedQuery}.**"],
        }
  script:
    name: "{*,mongodb.**,mongoose.**}.{find,findOne*,update*,delete*,count*}"
    kind: code
    key: $where
    text: '\w'
  script-method: { name: "*.$where", kind: code }
sanitizers:
  id: { name: ["**.{ObjectId,ObjectID}"] }
  clean: { name: [mongo-sanitize, mongoose.sanitizeFilter, express-mongo-sanitize.sanitize], for: nosql }
  documents: { name: ["{mongodb,mongoose}.**.{find*,aggregate,count*}", "*.{findOne,findOneAnd*,findById*}"] }
guards:
  id: { name: ["**.{ObjectId,ObjectID}.isValid", mongoose.isValidObjectId] }
