framework: django-rest-framework
language: python
documentation: https://www.django-rest-framework.org/api-guide/requests/

types:
  request-variable: { variable: request, is: rest_framework.request.Request }
  view-request:
    name: "rest_framework.{views,viewsets,generics}.*.request"
    is: rest_framework.request.Request

sources:
  data: { name: rest_framework.request.Request.data, posted: true }
  fields: { name: "rest_framework.request.Request.{query_params,GET}", safe_for: nosql }
  form: { name: rest_framework.request.Request.POST, safe_for: nosql, posted: true }
  cookies: { name: rest_framework.request.Request.COOKIES, safe_for: [nosql, redirect] }
  serializer-field:
    name: "*.validated_data"
    safe_for: [nosql, redirect, path]
    doubt: The serializer's field may restrict it.

sanitizers:
  # Django keeps only the last part of the name that the client sends.
  upload-name: { name: "rest_framework.request.Request.data.**.name", for: path }
  response:
    name:
      [
        rest_framework.response.Response,
        rest_framework.generics.get_object_or_404,
        rest_framework.reverse.reverse,
      ]
